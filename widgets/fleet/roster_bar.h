#pragma once

#include <QWidget>

namespace echelon {

struct Workspace;

/// The deployment points of the ticked ships against the budget, and the actions that tick ships.
class RosterBar : public QWidget {
    Q_OBJECT

public:
    explicit RosterBar(Workspace& workspace, QWidget* parent = nullptr);
};

} // namespace echelon
