#include "core/world/armament.h"

#include "core/world/bonuses.h"

namespace echelon {
namespace {

/// For a wing that is given only by the Battle Manual's figures.
std::vector<Weapon> usualFighterWeapons(const FighterWing& wing)
{
    std::vector<Weapon> weapons;
    if (wing.hasGuns)
        weapons.push_back({.range = 300, .fire = WeaponFire{.damagePerSecond = 30, .damagePerShot = 30}});
    if (wing.missiles > 0) {
        weapons.push_back({.type = WeaponType::Missile,
                           .range = 800,
                           .ammo = wing.missiles,
                           .fire = WeaponFire{.damageType = DamageType::HighExplosive,
                                              .damagePerSecond = 50,
                                              .damagePerShot = 200,
                                              .isGuided = true}});
    }
    return weapons;
}

/// The mean, weighed by damage.
double missileRangeOf(std::span<const MountedWeapon> mounts)
{
    double sum = 0;
    double weight = 0;
    for (const MountedWeapon& mount : mounts) {
        if (mount.role == WeaponRole::Missile) {
            sum += mount.range * mount.fire.damagePerSecond;
            weight += mount.fire.damagePerSecond;
        }
    }
    return weight > 0 ? sum / weight : 0;
}

ProjectileFigures flownProjectile(const WeaponFire& fire, double damagePerRound)
{
    constexpr double usualSpeed = 350; // su/s
    constexpr Limits speeds{50, 1500};
    constexpr double hitpointsPerDamage = 0.2;
    constexpr Limits usualHitpoints{30, 500};
    // Warheads that split off farther out can still be shot down, so they fly as one until here.
    constexpr double farthestBurst = 400; // su

    ProjectileFigures figures = fire.projectile.value_or(ProjectileFigures());
    figures.speed = figures.speed > 0 ? std::clamp(figures.speed, speeds.least, speeds.most) : usualSpeed;
    if (figures.hitpoints <= 0)
        figures.hitpoints =
            std::clamp(hitpointsPerDamage * damagePerRound, usualHitpoints.least, usualHitpoints.most);
    figures.burstRange = std::min(figures.burstRange, farthestBurst);
    if (figures.warheads == 0 || figures.warheadDamage <= 0) {
        figures.warheads = 1;
        figures.warheadDamage = damagePerRound;
    }
    return figures;
}

} // namespace

WeaponRole roleOf(const Weapon& weapon)
{
    if (!weapon.canFire())
        return WeaponRole::None;
    if (weapon.pointDefence)
        return WeaponRole::PointDefence;
    return weapon.isStrikeMissile() ? WeaponRole::Missile : WeaponRole::Gun;
}

double sustainedDamage(const Weapon& weapon, HullSize carriedBy)
{
    constexpr double seconds = 60;

    const WeaponFire fire = fireOf(weapon, carriedBy);
    if (!weapon.ammo || (*weapon.ammo > 0 && fire.damagePerShot == 0))
        return fire.damagePerSecond;
    return std::min(fire.damagePerSecond, fire.damagePerShot * (*weapon.ammo / seconds + fire.ammoPerSecond));
}

MountedWeapon::MountedWeapon(const Weapon& weapon, HullSize carriedBy, double hullRadius)
    : place(weapon.place)
    , arc(weapon, fireOf(weapon, carriedBy))
    , range(weapon.range + (weapon.fire ? 0 : hullRadius))
    , escortRangeGain(escortedRange(weapon, 1) - weapon.range)
    , fire(fireOf(weapon, carriedBy))
    , weight(sustainedDamage(weapon, carriedBy))
    , magazine(weapon.ammo)
    , role(fire.damagePerSecond > 0 ? roleOf(weapon) : WeaponRole::None)
{
    constexpr double beamRoundSeconds = 0.05;
    constexpr double finisherDamage = 700;
    constexpr double mostRoundsPerBurst = 1000;
    constexpr double shortestRound = 0.001; // s

    if (role == WeaponRole::None)
        return;
    const bool isSteady = fire.damagePerShot <= 0;
    secondsPerRound =
        isSteady ? beamRoundSeconds : std::max(shortestRound, fire.damagePerShot / fire.damagePerSecond);
    damagePerRound = fire.damagePerSecond * secondsPerRound;
    // A beam strikes with half of a second's damage, and its burst lasts about a second.
    hitStrength = (isSteady ? fire.damagePerSecond : fire.damagePerShot) / (fire.isBeam ? 2 : 1);
    if (weapon.reload && !isSteady) {
        roundsPerBurst = static_cast<int>(
            std::clamp(std::round(*weapon.reload / secondsPerRound), 1.0, mostRoundsPerBurst));
    }
    projectile = flownProjectile(fire, damagePerRound);
    isFinisher = role == WeaponRole::Missile && magazine && fire.ammoPerSecond == 0 &&
                 fire.damageType != DamageType::Kinetic &&
                 projectile.warheads * projectile.warheadDamage >= finisherDamage;
}

Armament::Armament(const ShipSpec& ship)
    : best(bestArcOf(ship))
    , role(combatRoleOf(ship))
{
    constexpr double strongestEscort = 2;

    const double radius = ship.figures.collisionRadius;
    for (const Weapon& weapon : ship.weapons) {
        const MountedWeapon& mount = mounts.emplace_back(weapon, ship.size, radius);
        if (mount.role == WeaponRole::None)
            continue;
        const double farthest =
            mount.reach(ship.battleEffects.hasEscortPackage ? strongestEscort : 0) + length(mount.place);
        reach = std::max(reach, farthest);
        if (mount.fire.isBlockedByFriends)
            blockedReach = std::max(blockedReach, farthest);
        if (mount.role == WeaponRole::PointDefence)
            defenceReach = std::max(defenceReach, farthest);
        if (mount.role == WeaponRole::Gun)
            gunDamagePerSecond += mount.weight;
    }
    missileRange = missileRangeOf(mounts);
    if (best.range > 0 &&
        std::ranges::none_of(ship.weapons, [](const Weapon& any) { return any.fire.has_value(); })) {
        best.range += radius;
        best.longestRange += radius;
    }
}

Armament::Armament(const FighterWing& wing)
{
    for (const Weapon& weapon : wing.craft ? wing.craft->weapons : usualFighterWeapons(wing)) {
        if (const MountedWeapon mount(weapon, HullSize::Frigate, 0); mount.role != WeaponRole::None) {
            mounts.push_back(mount);
            reach = std::max(reach, mount.range);
        }
    }
}

std::vector<WeaponState> Armament::loadedWeapons() const
{
    std::vector<WeaponState> weapons;
    weapons.reserve(mounts.size());
    for (const MountedWeapon& mount : mounts)
        weapons.push_back({.ammo = mount.magazine.value_or(0)});
    return weapons;
}

bool Armament::hasRole(WeaponRole wanted) const
{
    return std::ranges::find(mounts, wanted, &MountedWeapon::role) != mounts.end();
}

bool Armament::hasMissilesLeft(std::span<const WeaponState> weapons) const
{
    for (std::size_t index = 0; index < weapons.size(); ++index) {
        if (mounts[index].role == WeaponRole::Missile && mounts[index].hasAmmo(weapons[index]))
            return true;
    }
    return false;
}

WeaponRanges rangesOf(const Armament& armament, std::span<const WeaponState> weapons, double hullRadius)
{
    WeaponRanges ranges;
    for (std::size_t index = 0; index < weapons.size(); ++index) {
        const MountedWeapon& mount = armament.mounts[index];
        if (mount.role == WeaponRole::None || !mount.hasAmmo(weapons[index]))
            continue;
        const double range = std::max(1.0, mount.range - hullRadius);
        const auto lower = [range](double& least) { least = least == 0 ? range : std::min(least, range); };
        lower(ranges.shortest);
        if (mount.role != WeaponRole::PointDefence)
            lower(ranges.salvo);
        ranges.longest = std::max(ranges.longest, range);
    }
    return ranges;
}

bool isLowOnAmmo(const Armament& armament, std::span<const WeaponState> weapons)
{
    constexpr double lowShare = 0.1;

    double full = 0;
    double left = 0;
    for (std::size_t index = 0; index < weapons.size(); ++index) {
        const MountedWeapon& mount = armament.mounts[index];
        if (mount.role == WeaponRole::PointDefence || mount.role == WeaponRole::None)
            continue;
        if (!mount.magazine || mount.fire.ammoPerSecond > 0)
            return false;
        full += *mount.magazine;
        left += weapons[index].ammo;
    }
    return full > 0 && left <= lowShare * full;
}

} // namespace echelon
