#include "core/world/ship.h"

namespace echelon {

Ship::Ship(const ShipSpec& shipSpec, Side ownSide, ManualUnits units)
    : radius(shipSpec.figures.collisionRadius)
    , side(ownSide)
    , figures(flownFigures(shipSpec, units))
    , topSpeed(figures.maxSpeed)
    , spec(&shipSpec)
    , isAdrift(shipSpec.manual && drifts(*shipSpec.manual, shipSpec.manual->damage()))
{
    for (const Weapon& weapon : shipSpec.weapons)
        weapons.push_back({.ammo = weapon.ammo.value_or(0)});
}

} // namespace echelon
