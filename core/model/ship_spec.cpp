#include "core/model/ship_spec.h"

namespace echelon {

HullFigures medianFigures(HullSize size)
{
    static constexpr EnumTable<HullSize, HullFigures> medians{
        {75, 130, 120, 100, 60, 120, 200},
        {130, 80, 60, 40, 30, 30, 400},
        {177.5, 60, 45, 30, 15, 20, 1500},
        {272.5, 40, 18, 15, 6, 5.5, 3500},
    };
    return medians[size];
}

Defences medianDefences(HullSize size)
{
    static constexpr EnumTable<HullSize, Defences> medians{
        {.hitpoints = 1600, .armour = 200, .fluxCapacity = 2000, .fluxDissipation = 150},
        {.hitpoints = 4500, .armour = 500, .fluxCapacity = 3500, .fluxDissipation = 225},
        {.hitpoints = 8500, .armour = 900, .fluxCapacity = 10'000, .fluxDissipation = 525},
        {.hitpoints = 16'000, .armour = 1200, .fluxCapacity = 15'500, .fluxDissipation = 650},
    };
    return medians[size];
}

double medianDeploymentPoints(HullSize size)
{
    return EnumTable<HullSize, double>{5, 10, 20, 40}[size];
}

double reloadOf(const Weapon& weapon)
{
    if (weapon.reload)
        return *weapon.reload;
    if (weapon.pointDefence)
        return 0.5;
    return weapon.isStrikeMissile() ? 4 : 1;
}

WeaponFire fireOf(const Weapon& weapon, HullSize carriedBy)
{
    if (weapon.fire)
        return *weapon.fire;
    WeaponFire usual;
    if (weapon.pointDefence) {
        usual = {.damageType = DamageType::Fragmentation, .damagePerShot = 120};
    } else if (weapon.isStrikeMissile()) {
        usual = {.damageType = DamageType::HighExplosive,
                 .damagePerShot = 500,
                 .isGuided = true,
                 .isBlockedByFriends = false};
    } else {
        // Such a ship lists few guns, so each stands for a battery.
        usual.damagePerShot = medianDefences(carriedBy).fluxDissipation / 2;
        usual.fluxPerSecond = usual.damagePerShot / reloadOf(weapon);
    }
    usual.damagePerSecond = usual.damagePerShot / reloadOf(weapon);
    return usual;
}

bool ShipSpec::hasStrikeMissiles() const
{
    return std::ranges::any_of(weapons, &Weapon::isStrikeMissile);
}

HullFigures flownFigures(const ShipSpec& ship, ManualUnits units)
{
    HullFigures figures = ship.figures;
    if (ship.manual) {
        const Mobility mobility = units.inGameUnits(shipMobility(*ship.manual, ship.manual->damage()));
        figures.maxSpeed = mobility.speed;
        figures.acceleration = figures.deceleration = mobility.acceleration;
        figures.mass = ship.manual->mass;
    }
    return figures;
}

} // namespace echelon
