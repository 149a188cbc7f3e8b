#include "core/world/armament.h"

namespace echelon {

WeaponRole roleOf(const Weapon& weapon)
{
    if (weapon.range == 0 || weapon.type >= WeaponType::Decorative)
        return WeaponRole::None;
    if (weapon.pointDefence)
        return WeaponRole::PointDefence;
    return weapon.isStrikeMissile() ? WeaponRole::Missile : WeaponRole::Gun;
}

double reachOf(const Weapon& weapon)
{
    constexpr double missileOverrun = 1.2;
    return weapon.range * (weapon.isStrikeMissile() ? missileOverrun : 1);
}

void WeaponRanges::add(double range, bool isPointDefence)
{
    const auto lower = [range](double& least) { least = least == 0 ? range : std::min(least, range); };
    lower(shortest);
    if (!isPointDefence)
        lower(salvo);
    longest = std::max(longest, range);
}

WeaponRanges rangesOf(const Ship& ship)
{
    WeaponRanges ranges;
    for (std::size_t index = 0; index < ship.weapons.size(); ++index) {
        const Weapon& weapon = ship.spec->weapons[index];
        if (roleOf(weapon) != WeaponRole::None && ship.hasAmmo(index))
            ranges.add(weapon.range, weapon.pointDefence);
    }
    return ranges;
}

bool isLowOnAmmo(const Ship& ship)
{
    constexpr double lowShare = 0.1;

    double full = 0;
    double left = 0;
    for (std::size_t index = 0; index < ship.weapons.size(); ++index) {
        const Weapon& weapon = ship.spec->weapons[index];
        if (weapon.pointDefence || roleOf(weapon) == WeaponRole::None)
            continue;
        if (!weapon.ammo)
            return false;
        full += *weapon.ammo;
        left += ship.weapons[index].ammo;
    }
    return full > 0 && left <= lowShare * full;
}

} // namespace echelon
