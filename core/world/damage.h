#pragma once

#include "core/world/world.h"

namespace echelon {

/// One or more rounds that strike together.
struct Hit {
    double damage = 0;   ///< Of them all.
    double strength = 0; ///< Of one, against armour.
    DamageType type = DamageType::Energy;
    bool isBeam = false;
    Vec2 from;
    int sidesOff = 0; ///< How many sides of the armour it lands from the one that faces it.
    UnitIndex attacker = noUnit;
};

/// For Hit::sidesOff: the facing side or a neighbour.
inline int strayOf(Random& random)
{
    return static_cast<int>(random.below(3)) - 1;
}

/// A shield that covers the hit takes it as flux. Otherwise the armour on that side does, and then the hull.
void hitShip(World& world, ShipIndex index, const Hit& hit);

/// Hits one fighter.
void hitSquadron(World& world, UnitIndex unit, const Hit& hit);

/// Damage that neither shield nor armour stops.
void damageHull(World& world, ShipIndex index, double damage);

/// What it started with, and what has come with the damage to its hull.
InnerDamage innerDamage(const Ship& ship);

/// Or a phase cloak.
bool hasShield(const Ship& ship);
/// It could raise it now.
bool canShield(const Ship& ship);

/// Dissipates flux and counts an overload down. The shield drops soon after the last hit, and a ship
/// that is then out of the gunfight vents.
void recover(Ship& ship, int step, double seconds, bool hasGunsBearing);

} // namespace echelon
