#pragma once

#include "core/model/succession.h"

// Edits that bring a design and the player's real fleet together. `imported` comes from importCampaign().
namespace echelon {

/// True if ship ids mean the same ships in both, so that refreshFleet() is right and not mapOntoFleet().
bool sharesCampaign(const Design& design, const Design& imported);

/// Takes the imported fleet and keeps the layout. A ship that is gone stays, marked lost, if it is named.
/// Ships added by hand stay, and so do the player's ticks, roles and typed figures.
void refreshFleet(Design& design, const Design& imported);

/// Takes the imported fleet, and hands each named ship's slots and plans to the one that matchByRole() finds.
/// A ship without a match leaves open slots, or stays, marked lost, if a group or a scenario names it.
/// Returns the new id of each ship that is still named, by its old one.
NewIds mapOntoFleet(Design& design, const Design& imported);

} // namespace echelon
