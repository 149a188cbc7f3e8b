#pragma once

#include "core/world/desired_motion.h"
#include "core/world/orders.h"
#include "core/world/ship.h"

// Turns the motion that a pilot wants into thruster commands.
namespace echelon {

/// Comes round to `facing` without overshooting.
void steerFacing(const Ship& ship, double facing, Orders& orders);

/// Thrusts on both axes, whatever the facing.
void steerVelocity(const Ship& ship, Vec2 wanted, Orders& orders);

/// Thrusters are either on or off, so a share of the acceleration is a share of the steps.
void steerToMotion(const Ship& ship, const DesiredMotion& desired, int step, Orders& orders);

/// The velocity toward `point`, of at most `speed`, from which the ship can still stop there.
Vec2 approachVelocity(const Ship& ship, Vec2 point, double speed);

} // namespace echelon
