#include "tests/analysis/gunships.h"

#include "tests/support/designs.h"

namespace echelon::test {

Weapon gunOf(double range, double damagePerSecond, double angle, double arc)
{
    return {.range = range,
            .angle = angle,
            .arc = arc,
            .fire = WeaponFire{.damagePerSecond = damagePerSecond, .damagePerShot = damagePerSecond}};
}

Weapon guidedMissileOf(double range, double damagePerSecond)
{
    Weapon missile = gunOf(range, damagePerSecond, 180, 5);
    missile.type = WeaponType::Missile;
    missile.fire->isGuided = true;
    missile.fire->isBlockedByFriends = false;
    return missile;
}

Design gunships(int besidesFlagship, std::vector<Slot> slots)
{
    Design design = fleetOf(besidesFlagship);
    design.spacing = {500, 500};
    for (ShipSpec& ship : design.fleet) {
        ship = {.id = ship.id, .size = HullSize::Cruiser, .flagship = ship.flagship, .dp = 10};
        ship.figures.collisionRadius = 100;
        ship.weapons = {gunOf(1000, 100)};
    }
    design.wings[0].slots = std::move(slots);
    design.wings[0].sortSlots();
    return design;
}

} // namespace echelon::test
