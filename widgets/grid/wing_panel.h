#pragma once

#include "core/model/design.h"

#include <QWidget>

class QLineEdit;
class QToolButton;

namespace echelon {

class GridView;
class NumberField;
struct Workspace;

/// The wing tabs, the grid and their tools.
class WingPanel : public QWidget {
    Q_OBJECT

public:
    explicit WingPanel(Workspace& workspace, QWidget* parent = nullptr);

    GridView& grid() const { return *m_grid; }

private:
    QToolButton* shareButton();
    QLineEdit* nameField();
    NumberField* spacingField(int Spacing::*member, const QString& name, const QString& description);

    Workspace& m_workspace;
    GridView* m_grid = nullptr;
};

} // namespace echelon
