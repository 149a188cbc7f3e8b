#pragma once

#include "core/world/ship.h"

#include <span>

// The effects that depend on who else is in the battle: the nav rating and the Escort Package.
namespace echelon {

/// The distance between centres up to which the package is at full strength, and from which it is gone.
/// None if `ship` has no package or `larger` is no larger.
std::optional<Limits> escortPackageReach(const ShipSpec& ship, const ShipSpec& larger);

/// What the package gains from one friend at this distance: 0 to 1, or to 2 for a destroyer by a capital.
double escortPackageStrength(const ShipSpec& ship, const ShipSpec& larger, double centreDistance);

/// The weapon's range under an Escort Package of that strength.
double escortedRange(const Weapon& weapon, double strength);

/// The share of a hit on its shield that the ship takes.
double shieldDamageShare(const Ship& ship);

/// Sets each living ship's `escortStrength`, `figures` and `topSpeed` from where its friends are.
void updateBonuses(std::span<Ship> ships);

} // namespace echelon
