#include "core/analysis/battery.h"

#include "core/analysis/stations.h"
#include "core/base/find.h"
#include "core/world/armament.h"
#include "core/world/bonuses.h"

#include <algorithm>

namespace echelon {
namespace {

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

} // namespace

Battery::Battery(const ShipSpec& ship, double escortPackageStrength)
    : m_ship(&ship)
    , m_escortPackageStrength(escortPackageStrength)
    , m_role(combatRoleOf(ship))
    , m_bestArc(bestArcOf(ship))
{
    for (const Weapon& weapon : ship.weapons) {
        const double damage = weapon.canFire() ? sustainedDamage(weapon, ship.size) : 0;
        if (damage <= 0)
            continue;
        const WeaponFire fire = fireOf(weapon, ship.size);
        (weapon.pointDefence ? m_pointDefence : m_weapons)
            .push_back({&weapon,
                        {weapon, fire},
                        escortedRange(weapon, escortPackageStrength),
                        damage,
                        fire.isGuided,
                        fire.isBlockedByFriends});
    }

    const Vec2 direction = unitAt(m_bestArc.bearing);
    for (const Mount& mount : m_weapons) {
        if (mount.arc.holds(direction, targetWidth)) {
            m_bands.push_back(
                {reachAlong(mount, direction), mount.damage, mount.isBlockedByFriends ? mount.damage : 0});
        }
    }
    accumulateInward(m_bands);
}

const FireBand* Battery::bandAt(double distanceSquared) const
{
    if (distanceSquared > squared(reach()))
        return nullptr;
    return findIf(m_bands, [&](const FireBand& band) { return distanceSquared <= squared(band.reach); });
}

double Battery::pointDefenceAt(Vec2 point) const
{
    const Vec2 aboard = toHullAxes(point, restingBow);
    double damage = 0;
    for (const Mount& mount : m_pointDefence) {
        const Vec2 line = aboard - mount.weapon->place;
        if (lengthSquared(line) <= squared(mount.range) && mount.arc.holds(line))
            damage += mount.damage;
    }
    return damage;
}

} // namespace echelon
