#include "core/analysis/stations.h"

#include "core/base/find.h"
#include "core/control/escort_stations.h"

namespace echelon {

std::vector<Station> stationsOf(const Design& design, WingIndex wing, RuleSet rules)
{
    World world(design.fleet);
    for (Ship& ship : world.ships) {
        if (!ship.spec->deployed || ship.spec->lost || ship.spec->mothballed)
            ship.presence = Presence::NotDeployed;
    }
    const Binder binder(design, rules);
    const ShipIndex commander = binder.commander(world, wing);

    std::vector<Station> stations;
    if (commander != noShip)
        stations.push_back({.ship = &design.fleet[commander], .isCommander = true});
    for (const auto& [slot, ship] : binder.bindWing(world, wing)) {
        if (ship != noShip && ship == commander)
            stations.front().slot = slot;
        else if (ship != noShip)
            stations.push_back({&design.fleet[ship], positionOf(slot->cell, design.spacing), slot});
    }
    for (const EscortBinding& escort : binder.bindEscorts(world)) {
        const Station* leader = findBy(stations, &Station::ship, &design.fleet[escort.principal]);
        if (leader && !findBy(stations, &Station::ship, &design.fleet[escort.ship])) {
            const Offset offset = escortStations(escort, world, binder.rules()).station;
            stations.push_back({.ship = &design.fleet[escort.ship],
                                .position = leader->position + fromOffset(offset, {0, 1}),
                                .escorted = leader->ship});
        }
    }
    return stations;
}

} // namespace echelon
