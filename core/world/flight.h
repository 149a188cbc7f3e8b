#pragma once

#include "core/world/orders.h"
#include "core/world/ship.h"

namespace echelon {

/// Moves the ship through one step on its thrusters.
void fly(Ship& ship, CommandSet commands);

/// The part of a step that turns the ship.
void swing(Ship& ship, CommandSet commands);

/// Follows any change of its figures.
void updateTopSpeed(Ship& ship);

/// Follows each change of flux, `seconds` after the last. Only a battle needs it, since nothing else raises
/// flux or sends fighters.
void updateBoost(Ship& ship, double seconds);

/// As if the ship had been at zero flux for long enough. The Battle Manual's hulls get no boost.
void startBoosted(Ship& ship);

/// su/s² sideways.
double strafeAcceleration(const Ship& ship);

} // namespace echelon
