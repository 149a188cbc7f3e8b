#pragma once

#include "core/world/world.h"

namespace echelon {

/// Sends a missile at a ship, with fuel for somewhat more than `reach`.
void launchMissile(World& world, UnitIndex shooter, Vec2 from, ShipIndex target, double reach, double damage);

/// Steers and moves every missile through one step, and removes those that hit or burn out.
void flyMissiles(World& world);

} // namespace echelon
