#include "core/pilots/craft.h"

#include "core/world/inertia.h"

namespace echelon {

Craft::Craft(const World& world, UnitIndex index)
    : Body(world.body(index))
    , unit(index)
    , isSquadron(world.isSquadron(index))
{
    constexpr double badDamage = 0.6;
    constexpr double chargedFlux = 0.5;

    if (isSquadron) {
        const Squadron& squadron = world.squadron(index);
        topSpeed = squadron.mobility.speed;
        braking = squadron.mobility.acceleration;
        armament = squadron.armament;
        weapons = squadron.weapons;
        isUnfit = squadron.isFlying() && squadron.isSpent() && ranges().longest == 0;
        return;
    }
    const Ship& ship = world[index];
    facing = ship.facing;
    topSpeed = ship.topSpeed;
    braking = fliesByInertia(ship) ? inertialAcceleration(ship, world.settings.units)
                                   : std::min(ship.figures.deceleration, strafeAcceleration(ship));
    damage = 1 - ship.hull;
    armament = ship.armament;
    weapons = ship.weapons;
    isAdrift = ship.isAdrift;
    isUnfit = damage > badDamage || isLowOnAmmo(*armament, weapons);
    isCharged = ship.flux < chargedFlux && !ship.isOverloaded();
}

} // namespace echelon
