#pragma once

#include "core/model/design.h"

#include <map>
#include <set>

// Edits that bring a design and the player's real fleet together. `imported` comes from importCampaign().
namespace echelon {

/// The ships that slots name, and those of the fleet that scenarios name.
std::set<ShipId> namedShips(const Design& design);

/// True if ship ids mean the same ships in both, so that refreshFleet() is right and not mapOntoFleet().
bool sharesCampaign(const Design& design, const Design& imported);

/// Takes the imported fleet and keeps the layout. A ship that is gone stays, marked lost, if it is named.
/// A ship keeps the battle figures that only the player can give.
void refreshFleet(Design& design, const Design& imported);

/// Takes the imported fleet, and hands each named ship's slots and plans to the one that matchByRole() finds.
/// A ship without a match leaves open slots, or stays, marked lost, if a group or a scenario names it.
/// Returns the new id of each ship that is still named, by its old one.
std::map<ShipId, ShipId> mapOntoFleet(Design& design, const Design& imported);

/// Takes the imported wings, escorts and active wing, as edited in the game. Wings keep their names.
void takeFormations(Design& design, const Design& imported);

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

/// Gives each lost ship's places to a spare ship, by role, and fills the open slots that it can. A ship with
/// no successor leaves open slots, or stays if a group or a scenario names it.
std::vector<Replacement> replaceLostShips(Design& design);

} // namespace echelon
