#include "core/analysis/checks.h"
#include "core/analysis/stations.h"
#include "core/base/find.h"

#include <set>
#include <span>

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

std::vector<Cell> unfilledCells(const Wing& wing, std::span<const Station> stations)
{
    std::vector<Cell> cells;
    for (const Slot& slot : wing.slots) {
        if (slot.occupant.shipClass && !findBy(stations, &Station::slot, &slot))
            cells.push_back(slot.cell);
    }
    return cells;
}

/// One missing ship leaves a gap in every wing, so all the gaps are one finding.
Finding unfilledFinding(const fix::ClearInWings& gaps)
{
    int count = 0;
    for (const fix::ClearCells& wing : gaps.wings)
        count += static_cast<int>(wing.cells.size());
    const fix::ClearCells& first = gaps.wings.front();
    return {.problem = problem::ClassSlotUnfilled{count},
            .wing = first.wing,
            .cell = first.cells.front(),
            .fix = gaps};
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
    fix::ClearInWings gaps;
    for (const WingIndex wing : checked.deployed.usedWings()) {
        const std::vector<Station> stations = stationsOf(checked.deployed, wing, checked.rules);
        if (std::vector<Cell> cells = unfilledCells(checked.deployed.wings[wing], stations); !cells.empty())
            gaps.wings.push_back({wing, std::move(cells)});
        for (const Station& station : stations) {
            if (auto found =
                    station.isSlotShip() ? checkSlotShip(checked, wing, stations, station) : std::nullopt)
                findings.push_back(std::move(*found));
        }
    }
    if (!gaps.wings.empty())
        findings.push_back(unfilledFinding(gaps));
}

} // namespace echelon
