#include "widgets/fleet/ship_actions.h"

#include "core/model/fleet_edits.h"
#include "core/model/roster.h"
#include "core/model/ship_edits.h"
#include "core/text/names.h"
#include "core/text/ship_text.h"
#include "widgets/document/workspace.h"
#include "widgets/style/icons.h"
#include "widgets/style/role_marks.h"

#include <QMenu>
#include <QSettings>

namespace echelon {

QString namesOfShips(const Design& design, const std::vector<ShipId>& ships)
{
    return ships.size() == 1 ? Names::ship(design, ships.front())
                             : ShipActions::tr("%1 ships").arg(ships.size());
}

void deployShips(Workspace& workspace, const std::vector<ShipId>& ships, bool isDeployed)
{
    const QString text = isDeployed ? ShipActions::tr("Deploy %1") : ShipActions::tr("Leave %1 at home");
    workspace.document.edit(text.arg(namesOfShips(workspace.design(), ships)), [&](Design& design) {
        for (const ShipId& ship : ships)
            setDeployed(design, ship, isDeployed);
    });
}

ShipActions::ShipActions(Workspace& workspace, MenuSection& section, QWidget& list)
    : QObject(&list)
    , m_workspace(workspace)
{
    m_deploy = section.addToggle({.id = "fleet.deploy",
                                  .text = tr("Deplo&y"),
                                  .tip = tr("Only ships that deploy fly and are judged.")},
                                 [this](bool isDeployed) {
                                     deployShips(m_workspace, std::vector(m_workspace.selection.ships()),
                                                 isDeployed);
                                     refresh();
                                 });
    addRoles(section.submenu(tr("Combat Ro&le")));
    m_remove = section.add({.id = "fleet.remove",
                            .text = tr("&Remove Ship"),
                            .keys = {QKeySequence::Delete},
                            .icon = icon("trash"),
                            .scope = &list},
                           [this] { editEach(tr("Remove %1"), removeShip); });
    addNamingChoice();
    connect(&workspace.selection, &Selection::chosenChanged, this, &ShipActions::refresh);
    connect(&workspace.document, &Document::changed, this, &ShipActions::refresh);
    refresh();
}

void ShipActions::addRoles(MenuSection roles)
{
    m_roles = roles.menu().menuAction();
    roles.menu().setToolTipsVisible(true);
    for (const CombatRole role : allOf<CombatRole>()) {
        m_role[role] = roles.addToggle(
            {.id = "fleet.role." + toQString(keyOf(role)).toLatin1().toLower(),
             .text = Names::of(role),
             .icon = roleIcon(role),
             .tip = ShipText::explain(role)},
            [this, role](bool) {
                editEach(tr("Change the role of %1"),
                         [role](Design& design, const ShipId& id) { chooseRole(*design.ship(id), role); });
            });
    }
}

void ShipActions::addNamingChoice()
{
    static constexpr QStringView key = u"view/shipNames";
    const auto apply = [](bool isByName) {
        Names::setShipNaming(isByName ? ShipNaming::ByName : ShipNaming::ByHull);
    };
    QAction* toggle =
        m_workspace.actions.lastSection(Menu::View)
            .addToggle({.id = "view.shipNames",
                        .text = tr("Call Ships by Their Names"),
                        .tip = tr(R"(Shows "ISS Resolute" in place of "Onslaught" everywhere.)")},
                       [this, apply](bool isByName) {
                           QSettings().setValue(key, isByName);
                           apply(isByName);
                           Q_EMIT m_workspace.document.changed(); // Every panel then writes its ships again.
                       });
    toggle->setChecked(QSettings().value(key).toBool());
    apply(toggle->isChecked());
}

void ShipActions::editEach(const QString& description,
                           const std::function<void(Design&, const ShipId&)>& change)
{
    const std::vector<ShipId> ships = m_workspace.selection.ships();
    m_workspace.document.edit(description.arg(namesOfShips(m_workspace.design(), ships)),
                              [&](Design& design) {
                                  for (const ShipId& ship : ships) {
                                      if (design.ship(ship))
                                          change(design, ship);
                                  }
                              });
    refresh();
}

void ShipActions::refresh()
{
    const ShipSpec* ship = m_workspace.selection.ship();
    m_deploy->setEnabled(ship && canDeploy(*ship));
    m_deploy->setChecked(ship && ship->deployed && canDeploy(*ship));
    m_remove->setEnabled(ship != nullptr);
    for (const CombatRole role : allOf<CombatRole>()) {
        m_role[role]->setEnabled(ship != nullptr);
        m_role[role]->setChecked(ship && combatRoleOf(*ship) == role);
    }
}

} // namespace echelon
