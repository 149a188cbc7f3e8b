#include "core/world/ship.h"

#include "core/world/line_of_fire.h"

namespace echelon {

Ship::Ship(const ShipSpec& shipSpec, Side ownSide, ManualUnits units)
    : radius(shipSpec.figures.collisionRadius)
    , side(ownSide)
    , figures(flownFigures(shipSpec, units))
    , topSpeed(figures.maxSpeed)
    , shieldRadius(shieldRadiusOf(shipSpec))
    , hullRadius(radius)
    , spec(&shipSpec)
    , isAdrift(shipSpec.manual && drifts(*shipSpec.manual, shipSpec.manual->damage()))
{
    if (hasOutline())
        hullRadius = length(std::ranges::max(shipSpec.outline, {}, lengthSquared));
    armour.fill(shipSpec.defences.armour);
    weapons.reserve(shipSpec.weapons.size());
    for (const Weapon& weapon : shipSpec.weapons)
        weapons.push_back({.ammo = weapon.ammo.value_or(0)});
}

} // namespace echelon
