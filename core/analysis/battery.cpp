#include "core/analysis/battery.h"

#include "core/base/find.h"

#include <algorithm>

namespace echelon {
namespace {

double damageBearingOn(std::span<const Mount> mounts, double degrees)
{
    double damage = 0;
    for (const Mount& mount : mounts)
        damage += mount.bearsOn(degrees) ? mount.damage : 0;
    return damage;
}

/// The most arcs overlap at the edge of one of them. The bow wins a tie.
double bestArcOf(std::span<const Mount> mounts)
{
    double best = 0;
    double most = damageBearingOn(mounts, best);
    for (const Mount& mount : mounts) {
        if (mount.bearsOn(0))
            continue;
        for (const double side : {-0.5, 0.5}) {
            const double edge = wrapDegrees(mount.weapon->angle + side * mount.weapon->arc);
            if (const double damage = damageBearingOn(mounts, edge); damage > most) {
                best = edge;
                most = damage;
            }
        }
    }
    return best;
}

/// From the ship's centre along `direction`, to where the weapon's range runs out.
double reachAlong(const Mount& mount, Vec2 direction)
{
    const Vec2 place = mount.weapon->place;
    return dot(place, direction) +
           std::sqrt(std::max(0.0, squared(mount.range) - squared(cross(place, direction))));
}

/// Each band gets the fire of those beyond it.
void accumulateInward(std::vector<FireBand>& bands)
{
    std::ranges::stable_sort(bands, {}, &FireBand::reach);
    for (std::size_t index = bands.size(); index-- > 1;) {
        bands[index - 1].damage += bands[index].damage;
        bands[index - 1].blockable += bands[index].blockable;
    }
}

double reachOfHalf(std::span<const FireBand> bands)
{
    double reach = 0;
    for (const FireBand& band : bands) {
        if (2 * band.damage >= bands.front().damage)
            reach = band.reach;
    }
    return reach;
}

} // namespace

double sustainedDamage(const Weapon& weapon, HullSize carriedBy)
{
    constexpr double seconds = 60;

    const WeaponFire fire = fireOf(weapon, carriedBy);
    if (!weapon.ammo || (*weapon.ammo > 0 && fire.damagePerShot == 0))
        return fire.damagePerSecond;
    return std::min(fire.damagePerSecond, fire.damagePerShot * (*weapon.ammo / seconds + fire.ammoPerSecond));
}

bool Mount::bearsOn(double degreesFromBow) const
{
    constexpr double rounding = 1e-9;
    return isGuided || std::abs(wrapDegrees(degreesFromBow - weapon->angle)) <= weapon->arc / 2 + rounding;
}

Battery::Battery(const ShipSpec& ship, double gunRangeBonus)
{
    for (const Weapon& weapon : ship.weapons) {
        const double damage = weapon.canFire() ? sustainedDamage(weapon, ship.size) : 0;
        if (damage <= 0)
            continue;
        const WeaponFire fire = fireOf(weapon, ship.size);
        const double bonus = weapon.type == WeaponType::Missile ? 0 : gunRangeBonus;
        (weapon.pointDefence ? m_pointDefence : m_weapons)
            .push_back({&weapon, weapon.range + bonus * weapon.bonusBase.value_or(weapon.range), damage,
                        fire.isGuided, fire.isBlockedByFriends});
    }

    m_bestArc = bestArcOf(m_weapons);
    const Vec2 direction = unitAt(m_bestArc);
    std::vector<FireBand> guns;
    for (const Mount& mount : m_weapons) {
        if (!mount.bearsOn(m_bestArc))
            continue;
        m_bands.push_back(
            {reachAlong(mount, direction), mount.damage, mount.isBlockedByFriends ? mount.damage : 0});
        if (mount.weapon->type != WeaponType::Missile)
            guns.push_back(m_bands.back());
    }
    accumulateInward(m_bands);
    accumulateInward(guns);
    m_mainRange = reachOfHalf(guns.empty() ? m_bands : guns);
}

const FireBand* Battery::bandAt(double distanceSquared) const
{
    if (m_bands.empty() || distanceSquared > squared(m_bands.back().reach))
        return nullptr;
    return findIf(m_bands, [&](const FireBand& band) { return distanceSquared <= squared(band.reach); });
}

double Battery::pointDefenceAt(Vec2 point) const
{
    const Vec2 aboard{point.y, -point.x};
    double damage = 0;
    for (const Mount& mount : m_pointDefence) {
        const Vec2 line = aboard - mount.weapon->place;
        if (lengthSquared(line) <= squared(mount.range) && mount.bearsOn(bearingOf(line)))
            damage += mount.damage;
    }
    return damage;
}

} // namespace echelon
