#pragma once

#include "core/world/world.h"

namespace echelon {

/// A shield takes the hit as hard flux. An overloaded ship has none, and its hull takes it.
void hitShip(World& world, ShipIndex index, double damage, UnitIndex attacker);

/// Hits one fighter.
void hitSquadron(World& world, UnitIndex unit, double damage, UnitIndex attacker);

/// Damage that no shield stops.
void damageHull(Ship& ship, double damage, const BattleSettings& settings);

/// What it started with, and what has come with the damage to its hull.
InnerDamage innerDamage(const Ship& ship);

/// One step of dissipation and overload. The shield drops soon after the last hit.
void recover(Ship& ship, int step);

} // namespace echelon
