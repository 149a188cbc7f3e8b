#pragma once

#include "core/model/design.h"

#include <QObject>

#include <functional>

class QAction;

namespace echelon {

class GridView;
struct Workspace;

/// What can be done to the whole of the wing that is being edited.
class WingActions : public QObject {
    Q_OBJECT

public:
    WingActions(Workspace& workspace, GridView& grid);

    QAction* startAction() const { return m_start; }
    /// Mirror, rotate and clear.
    const QList<QAction*>& tools() const { return m_tools; }

private:
    void addTransforms();
    void addChoices();
    void editWing(const QString& description, const std::function<void(Wing&)>& change);

    Workspace& m_workspace;
    GridView& m_grid;
    QAction* m_start = nullptr;
    QList<QAction*> m_tools;
};

} // namespace echelon
