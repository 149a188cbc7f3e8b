#include "core/world/gunnery.h"

#include "core/base/find.h"
#include "core/world/armament.h"
#include "core/world/damage.h"
#include "core/world/missile_flight.h"

namespace echelon {
namespace {

constexpr double gunReload = 1;       ///< s
constexpr double missileReload = 4;   ///< s
constexpr double defenceReload = 0.5; ///< s
constexpr double chanceAtFighter = 0.4;

/// Idle weapons look for a target only this many steps apart.
constexpr int lookoutSteps = 6;

template <class Accept>
UnitIndex firstInReach(const World& world, const Body& shooter, std::span<const UnitIndex> targets,
                       double reach, Accept accept)
{
    const UnitIndex* found = findIf(targets, [&](UnitIndex unit) {
        const Body body = world.body(unit);
        return body.isActive && accept(unit) &&
               lengthSquared(body.position - shooter.position) <=
                   squared(reach + shooter.radius + body.radius);
    });
    return found ? *found : noUnit;
}

UnitIndex anyInReach(const World& world, const Body& shooter, std::span<const UnitIndex> targets,
                     double reach)
{
    return firstInReach(world, shooter, targets, reach, [](UnitIndex /*unit*/) { return true; });
}

UnitIndex shipInReach(const World& world, const Body& shooter, std::span<const UnitIndex> targets,
                      double reach)
{
    return firstInReach(world, shooter, targets, reach,
                        [&](UnitIndex unit) { return !world.isSquadron(unit); });
}

void shoot(World& world, UnitIndex shooter, const Body& muzzle, UnitIndex target, double damage,
           ShotKind kind)
{
    const Body victim = world.body(target);
    const Vec2 aim = withLength(victim.position - muzzle.position, 1);
    world.shots.push_back({muzzle.position + aim * muzzle.radius, victim.position - aim * victim.radius,
                           world.step, kind, muzzle.side});
    if (!world.isSquadron(target))
        hitShip(world, target, damage, shooter);
    else
        hitSquadron(world, target, world.random.chance(chanceAtFighter) ? damage : 0, shooter);
}

bool fireGun(World& world, ShipIndex index, const Weapon& weapon, std::span<const UnitIndex> targets)
{
    // One gun outruns the dissipation, so that any ship that keeps firing fills up.
    constexpr double fluxPerDissipation = 1.3; // s
    constexpr double damagePerFlux = 0.4;
    constexpr double capUnderFire = 0.95; // The rest is kept for the shield.

    Ship& ship = world[index];
    const Endurance& endurance = enduranceOf[ship.spec->size];
    const double cost = fluxPerDissipation * endurance.dissipation;
    const double flux = ship.flux + cost / endurance.fluxCapacity;
    if (flux > (ship.isShieldUp ? capUnderFire : 1))
        return false;
    const UnitIndex target = anyInReach(world, world.body(index), targets, reachOf(weapon));
    if (target == noUnit)
        return false;
    ship.flux = flux;
    shoot(world, index, world.body(index), target, damagePerFlux * cost, ShotKind::Gun);
    return true;
}

bool fireMissile(World& world, ShipIndex index, const Weapon& weapon, std::span<const UnitIndex> targets)
{
    constexpr double damage = 500;

    const Body body = world.body(index);
    const ShipIndex target = shipInReach(world, body, targets, reachOf(weapon));
    if (target != noShip)
        launchMissile(world, index, body.position, target, reachOf(weapon) + body.radius, damage);
    return target != noShip;
}

bool fireDefence(World& world, ShipIndex index, const Weapon& weapon, std::span<const UnitIndex> targets)
{
    constexpr double chanceAtMissile = 0.25;
    constexpr double damage = 120;

    const Body body = world.body(index);
    Missile* incoming = findIf(world.missiles, [&](const Missile& missile) {
        return lengthSquared(missile.position - body.position) < squared(weapon.range + body.radius) &&
               missile.side != body.side && missile.fuelSeconds > 0;
    });
    if (incoming) {
        world.shots.push_back(
            {body.position, incoming->position, world.step, ShotKind::PointDefence, body.side});
        if (world.random.chance(chanceAtMissile))
            incoming->fuelSeconds = 0;
        return true;
    }
    const UnitIndex target = firstInReach(world, body, targets, weapon.range,
                                          [&](UnitIndex unit) { return world.isSquadron(unit); });
    if (target != noUnit)
        shoot(world, index, body, target, damage, ShotKind::PointDefence);
    return target != noUnit;
}

/// Returns the usual reload if it fired.
std::optional<double> tryToFire(World& world, ShipIndex index, const Weapon& weapon, const FireOrders& orders)
{
    // The search for missiles is the dearest, so it is made half as often.
    const bool looksForMissiles = (world.step + index) % (2 * lookoutSteps) == 0;
    const WeaponRole role = roleOf(weapon);
    if (role == WeaponRole::Gun && fireGun(world, index, weapon, orders.targets))
        return gunReload;
    if (role == WeaponRole::Missile && !orders.holdMissiles &&
        fireMissile(world, index, weapon, orders.targets))
        return missileReload;
    if (role == WeaponRole::PointDefence && looksForMissiles &&
        fireDefence(world, index, weapon, orders.defenceTargets))
        return defenceReload;
    return std::nullopt;
}

/// Looks at least once in each tick, so that no chance of a salvo is missed.
bool isOnLookout(const World& world, UnitIndex unit)
{
    return (world.step + unit) % lookoutSteps == 0 ||
           world.settings.units.tickSeconds < secondsAt(lookoutSteps);
}

void coolDown(double& seconds)
{
    seconds = std::max(0.0, seconds - stepSeconds);
}

} // namespace

void fireWeapons(World& world, ShipIndex index, const FireOrders& orders)
{
    Ship& ship = world[index];
    for (WeaponState& state : ship.weapons)
        coolDown(state.cooldown);
    if (!isOnLookout(world, index))
        return;
    ship.fire.firingAt = noUnit;
    if (ship.isOverloaded())
        return;
    ship.fire.firingAt = anyInReach(world, world.body(index), orders.targets, rangesOf(ship).longest);
    for (std::size_t slot = 0; slot < ship.weapons.size(); ++slot) {
        const Weapon& weapon = ship.spec->weapons[slot];
        WeaponState& state = ship.weapons[slot];
        if (state.cooldown > 0 || !ship.hasAmmo(slot))
            continue;
        if (const auto reload = tryToFire(world, index, weapon, orders))
            state = {.ammo = std::max(0, state.ammo - 1), .cooldown = weapon.reload.value_or(*reload)};
    }
}

void fireSquadron(World& world, UnitIndex unit, std::span<const UnitIndex> targets)
{
    constexpr double gunDamage = 30;
    constexpr double missileDamage = 200;

    Squadron& squadron = world.squadron(unit);
    for (Fighter& fighter : squadron.fighters) {
        coolDown(fighter.gunCooldown);
        coolDown(fighter.missileCooldown);
    }
    if (!isOnLookout(world, unit))
        return;
    const Body body = world.body(unit);
    const UnitIndex gunTarget =
        squadron.spec->hasGuns ? anyInReach(world, body, targets, fighterGunRange) : noUnit;
    const ShipIndex missileTarget =
        squadron.hasMissilesLeft() ? shipInReach(world, body, targets, fighterMissileRange) : noShip;
    squadron.fire.firingAt = missileTarget != noShip ? missileTarget : gunTarget;
    for (Fighter& fighter : squadron.fighters) {
        if (gunTarget != noUnit && fighter.gunCooldown == 0) {
            shoot(world, unit, {.position = fighter.position, .side = body.side}, gunTarget, gunDamage,
                  ShotKind::Fighter);
            fighter.gunCooldown = gunReload;
        }
        if (missileTarget != noShip && fighter.missiles > 0 && fighter.missileCooldown == 0) {
            launchMissile(world, unit, fighter.position, missileTarget, fighterMissileRange, missileDamage);
            --fighter.missiles;
            fighter.missileCooldown = missileReload;
        }
    }
}

void forgetOldShots(World& world)
{
    world.shots.erase(world.shots.begin(),
                      std::ranges::upper_bound(world.shots, world.step - shotSteps, {}, &Shot::step));
}

} // namespace echelon
