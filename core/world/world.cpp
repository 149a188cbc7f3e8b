#include "core/world/world.h"

namespace echelon {

Ship::Ship(const ShipSpec& shipSpec, Side ownSide)
    : radius(shipSpec.figures.collisionRadius)
    , side(ownSide)
    , topSpeed(shipSpec.figures.maxSpeed)
    , spec(&shipSpec)
    , isAdrift(shipSpec.manual && drifts(*shipSpec.manual, shipSpec.manual->damage()))
{
    for (const Weapon& weapon : shipSpec.weapons)
        weapons.push_back({.ammo = weapon.ammo.value_or(0)});
}

World::World(std::span<const ShipSpec> fleet)
{
    for (const ShipSpec& spec : fleet)
        ships.emplace_back(spec, Side::Friendly);
}

bool World::isUnderFire(UnitIndex unit) const
{
    constexpr int quietTicks = 11;
    return ticksSinceHit(unit) < quietTicks;
}

} // namespace echelon
