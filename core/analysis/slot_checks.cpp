#include "core/analysis/checks.h"
#include "core/analysis/stations.h"
#include "core/base/find.h"

#include <set>

namespace echelon {
namespace {

/// The first deployed warship of a size that neither this wing nor any group has a use for, or null.
const ShipSpec* spareShip(const Design& whole, std::span<const Station> stations, HullSize size)
{
    std::set<std::string_view> busy;
    for (const Station& station : stations)
        busy.insert(station.ship->id);
    for (const EscortGroup& group : whole.escortGroups) {
        busy.insert(group.principalId);
        for (const EscortSlot& slot : group.slots)
            busy.insert(slot.occupant.shipId);
    }
    return findIf(whole.fleet, [&](const ShipSpec& ship) {
        return ship.size == size && ship.deployed && !ship.lost && !busy.contains(ship.id) &&
               combatRoleOf(ship) != CombatRole::Civilian;
    });
}

void checkUnfilledSlots(const Design& design, WingIndex wing, std::span<const Station> stations,
                        std::vector<Finding>& findings)
{
    std::vector<Cell> cells;
    for (const Slot& slot : design.wings[wing].slots) {
        if (slot.occupant.shipClass && !findBy(stations, &Station::slot, &slot))
            cells.push_back(slot.cell);
    }
    if (!cells.empty()) {
        findings.push_back({.problem = problem::ClassSlotUnfilled{static_cast<int>(cells.size())},
                            .wing = wing,
                            .cell = cells.front(),
                            .fix = fix::ClearCells{wing, cells}});
    }
}

std::optional<Finding> checkSlotShip(const Checked& checked, WingIndex wing,
                                     std::span<const Station> stations, const Station& station)
{
    const ShipSpec& ship = *station.ship;
    const Cell cell = station.slot->cell;
    Finding finding{.ships = {ship.id}, .wing = wing, .cell = cell, .cost = ship.dp / 2};
    if (station.slot->isAdmiral && stations.front().isCommander) {
        finding.problem = problem::AdmiralWillNotLead{stations.front().ship->id};
        finding.fix = fix::DismissAdmiral{wing, cell};
        return finding;
    }
    const EscortGroup* group = station.slot->occupant.shipClass ? checked.whole.groupOf(ship.id) : nullptr;
    if (!group)
        return std::nullopt;
    finding.problem = problem::ClassSlotTakesEscort{group->principalId};
    const ShipSpec* spare = spareShip(checked.whole, stations, ship.size);
    finding.fix = spare ? Fix(fix::NameShip{wing, cell, spare->id}) : Fix(fix::LeaveGroup{{ship.id}});
    return finding;
}

} // namespace

void checkSlots(const Checked& checked, std::vector<Finding>& findings)
{
    for (const WingIndex wing : checked.deployed.usedWings()) {
        const std::vector<Station> stations = stationsOf(checked.deployed, wing, checked.rules);
        checkUnfilledSlots(checked.deployed, wing, stations, findings);
        for (const Station& station : stations) {
            if (auto found =
                    station.isSlotShip() ? checkSlotShip(checked, wing, stations, station) : std::nullopt)
                findings.push_back(std::move(*found));
        }
    }
}

} // namespace echelon
