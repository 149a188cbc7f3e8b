#pragma once

#include "core/model/design.h"

#include <QObject>

#include <functional>

class QAction;
class QMenu;

namespace echelon {

class MenuSection;
struct Workspace;

/// What can be done to all of the selected ships at once, and how ships are named.
class ShipActions : public QObject {
    Q_OBJECT

public:
    /// Delete removes ships only while `list` has the focus.
    ShipActions(Workspace& workspace, MenuSection& section, QWidget& list);

    QAction* deployAction() const { return m_deploy; }
    QAction* rolesAction() const { return m_roles; }
    QAction* removeAction() const { return m_remove; }

private:
    void addRoles(MenuSection roles);
    void addNamingChoice();
    void editEach(const QString& description, const std::function<void(Design&, const ShipId&)>& change);
    void refresh();

    Workspace& m_workspace;
    QAction* m_deploy = nullptr;
    QAction* m_roles = nullptr;
    QAction* m_remove = nullptr;
    EnumTable<CombatRole, QAction*> m_role;
};

/// "Eagle 2" or "3 ships", for the history.
QString namesOfShips(const Design& design, const std::vector<ShipId>& ships);
/// Ticks or unticks them as one undo step.
void deployShips(Workspace& workspace, const std::vector<ShipId>& ships, bool isDeployed);

} // namespace echelon
