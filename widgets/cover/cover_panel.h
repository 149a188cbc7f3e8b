#pragma once

#include <QWidget>

namespace echelon {

struct Workspace;

/// What the wing that is being edited does to an enemy, and how the wings compare.
class CoverPanel : public QWidget {
    Q_OBJECT

public:
    explicit CoverPanel(Workspace& workspace, QWidget* parent = nullptr);
};

} // namespace echelon
