#pragma once

#include "core/world/orders.h"
#include "core/world/ship.h"

// Turns a pilot's wishes into thruster commands.
namespace echelon {

/// Comes round to `facing` without overshooting.
void steerFacing(const Ship& ship, double facing, Orders& orders);

/// Thrusts on both axes, whatever the facing.
void steerVelocity(const Ship& ship, Vec2 wanted, Orders& orders);

/// The velocity toward `point`, of at most `speed`, from which the ship can still stop there.
Vec2 approachVelocity(const Ship& ship, Vec2 point, double speed);

} // namespace echelon
