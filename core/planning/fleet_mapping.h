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

/// Takes the imported fleet, and hands each named ship's slots and plans to one of its ships: the flagship's
/// to the flagship, and the others' to a ship of the same hull, or else of the same size. A ship without a
/// match stays, marked lost. Returns each named ship's new id by its old one.
std::map<ShipId, ShipId> mapOntoFleet(Design& design, const Design& imported);

/// Takes the imported wings, escorts and active wing, as edited in the game. Wings keep their names.
void takeFormations(Design& design, const Design& imported);

/// The named ships that are marked lost or are not in the fleet at all.
std::vector<ShipId> lostShips(const Design& design);

/// Gives `successor` the place of `ship` in every wing, its group and the scenarios; the successor leaves
/// whatever the rules then forbid. A lost ship leaves the fleet.
void replaceShip(Design& design, const ShipId& ship, const ShipId& successor);

} // namespace echelon
