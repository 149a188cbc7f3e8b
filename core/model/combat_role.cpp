#include "core/model/combat_role.h"

#include "core/model/ship_spec.h"

namespace echelon {

CombatRole usualCombatRole(const ShipSpec& ship)
{
    constexpr double flankerSpeed = 110; // su/s

    if (ship.traits.has(HullTrait::Civilian))
        return CombatRole::Civilian;
    if (ship.traits.has(HullTrait::Phase))
        return CombatRole::Phase;
    if (ship.isCarrier() && !ship.traits.has(HullTrait::FightsInLine))
        return CombatRole::Carrier;

    double guns = 0;
    double missiles = 0;
    for (const Weapon& weapon : ship.weapons) {
        if (weapon.canFire() && !weapon.pointDefence)
            (weapon.isStrikeMissile() ? missiles : guns) += fireOf(weapon, ship.size).damagePerSecond;
    }
    if (missiles > 2 * guns)
        return CombatRole::MissileSupport;
    return ship.figures.maxSpeed >= flankerSpeed ? CombatRole::Flanker : CombatRole::Line;
}

CombatRole combatRoleOf(const ShipSpec& ship)
{
    return ship.chosenRole ? *ship.chosenRole : usualCombatRole(ship);
}

} // namespace echelon
