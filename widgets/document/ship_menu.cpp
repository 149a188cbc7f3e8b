#include "widgets/document/ship_menu.h"

#include "core/text/names.h"
#include "widgets/document/workspace.h"
#include "widgets/style/plain_text.h"
#include "widgets/style/theme.h"

#include <QMenu>

namespace echelon {

void addShipEntries(QMenu& menu, const Workspace& workspace,
                    const std::function<bool(const ShipSpec&)>& offers,
                    const std::function<void(const ShipSpec&)>& pick)
{
    constexpr qsizetype longestMenu = 100;

    const Design& design = workspace.design();
    const auto assigned = assignments(design);
    std::vector<const ShipSpec*> ships;
    for (const ShipSpec& ship : design.fleet) {
        if (offers(ship))
            ships.push_back(&ship);
    }
    std::stable_partition(ships.begin(), ships.end(),
                          [&](const ShipSpec* ship) { return !assigned.contains(ship->id); });

    for (const ShipSpec* ship : std::span(ships).first(std::min<std::size_t>(ships.size(), longestMenu))) {
        const auto found = assigned.find(ship->id);
        const QString where = found == assigned.end() ? QString() : Names::assignment(design, found->second);
        menu.addAction(workspace.art.shipIcon(*ship, ship->flagship ? theme::command : theme::unsteered),
                       asMenuText(Names::ship(design, *ship)) + u'\t' + asMenuText(where), &menu,
                       [pick, spec = *ship] { pick(spec); });
    }
    if (ships.empty())
        menu.addAction(QCoreApplication::translate("ShipMenu", "No ship to choose: add one to the fleet"))
            ->setEnabled(false);
    if (std::ssize(ships) > longestMenu)
        menu.addAction(QCoreApplication::translate("ShipMenu", "Drag others from the fleet"))
            ->setEnabled(false);
}

} // namespace echelon
