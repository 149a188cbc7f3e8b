#pragma once

#include "core/model/design.h"

#include <map>
#include <set>
#include <span>

// Edits that hand one ship's places to another.
namespace echelon {

using NewIds = std::map<ShipId, ShipId>;

/// The ships that slots name, and those of the fleet that scenarios name.
std::set<ShipId> namedShips(const Design& design);

/// Changes what slots, groups and scenarios name, but not the fleet. All change at once, since one ship's new
/// id may be another's old one.
void renameShips(Design& design, const NewIds& newIds);
void renameInScenario(Scenario& scenario, const NewIds& newIds);

/// Finds one of `ships`, by role, for each of the fleet's ships in `ids`, where it can.
NewIds matchShips(const Design& design, const std::set<ShipId>& ids, std::span<const ShipSpec* const> ships);

/// Leaves the ship's slot in every wing open for one like it.
void openSlotsOf(Design& design, const ShipSpec& ship);

/// The named ships that are marked lost or are not in the fleet at all.
std::vector<ShipId> lostShips(const Design& design);

/// Gives `successor` the place of `ship` in every wing, its group and the scenarios; the successor leaves
/// whatever the rules then forbid. A lost ship leaves the fleet.
void replaceShip(Design& design, const ShipId& ship, const ShipId& successor);

/// The ship in no wing and no group that would best take its place, or null.
const ShipSpec* bestSuccessor(const Design& design, const ShipSpec& ship);

struct Replacement {
    ShipSpec lost;
    ShipId successor; ///< Empty if no spare ship suits.
};

/// Gives each lost ship's places to a spare ship, by role, calling one up if the budget allows, and fills the
/// open slots that it can. A ship with no successor leaves open slots, or stays if a group or a scenario
/// names it.
std::vector<Replacement> replaceLostShips(Design& design);

} // namespace echelon
