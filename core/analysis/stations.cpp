#include "core/analysis/stations.h"

#include "core/base/find.h"
#include "core/control/escort_stations.h"
#include "core/model/roster.h"

namespace echelon {
namespace {

void addEscortStations(const Binder& binder, const World& world, std::vector<Station>& stations)
{
    const std::vector<ShipSpec>& fleet = binder.design().fleet;
    for (const EscortBinding& escort : binder.bindEscorts(world)) {
        const Station* leader = findBy(stations, &Station::ship, &fleet[escort.principal]);
        if (leader && !findBy(stations, &Station::ship, &fleet[escort.ship])) {
            const Offset offset = escortStations(escort, world, binder.rules()).station;
            stations.push_back({.ship = &fleet[escort.ship],
                                .position = leader->position + fromOffset(offset, restingBow),
                                .escorted = leader->ship});
        }
    }
}

/// A lost ship is kept only for the slots that name it.
World worldWithoutLost(const Design& design)
{
    World world(design.fleet);
    for (Ship& ship : world.ships) {
        if (!canDeploy(*ship.spec))
            ship.presence = Presence::NotDeployed;
    }
    return world;
}

} // namespace

std::vector<Station> stationsOf(const Design& design, WingIndex wing, RuleSet rules)
{
    const World world = worldWithoutLost(design);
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
    addEscortStations(binder, world, stations);
    return stations;
}

std::vector<Station> stationsOf(const Design& design, const EscortGroup& group, RuleSet rules)
{
    const World world = worldWithoutLost(design);
    const Binder binder(design, rules);
    const ShipIndex leader = binder.indexOf(group.principalId);
    if (!world.isDeployed(leader))
        return {};
    std::vector<Station> stations{{.ship = &design.fleet[leader]}};
    addEscortStations(binder, world, stations);
    return stations;
}

double roomBetween(const Station& first, const Station& second)
{
    return distance(first.position, second.position) / (first.radius() + second.radius());
}

} // namespace echelon
