#pragma once

#include "core/model/design.h"

// Edits keep the design's rules. One that cannot be done changes nothing.
namespace echelon {

/// Adds a copy of `pattern` with an id and a name of its own. A fleet's first ship is its flagship.
/// Returns the id, which is empty if the fleet is full.
ShipId addShip(Design& design, ShipSpec pattern);

/// Takes the ship out of the fleet, the wings, its group and the scenarios.
void removeShip(Design& design, const ShipId& ship);

/// An empty id leaves the fleet without a flagship.
void setFlagship(Design& design, const ShipId& ship);

} // namespace echelon
