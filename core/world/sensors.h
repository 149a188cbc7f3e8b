#pragma once

#include "core/world/world.h"

namespace echelon {

constexpr double enemyRange = 3000; ///< su

Threat threatTo(const Ship& ship, const World& world);

/// The nearest living ship of the other side within `range`, or noShip.
ShipIndex nearestEnemy(const Ship& ship, const World& world, double range);

/// Refreshes each ship's threat once a second, spread over the steps.
void refreshThreats(World& world);

} // namespace echelon
