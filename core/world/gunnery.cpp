#include "core/world/gunnery.h"

#include "core/base/find.h"
#include "core/world/damage.h"
#include "core/world/missile_flight.h"

namespace echelon {
namespace {

constexpr double missileRadius = 15; ///< su
/// su by which fire must clear a friend's shield, since the friend moves while the shot flies.
constexpr double friendClearance = 75;
constexpr double dueRounding = 1e-9; ///< s

/// A cooldown that runs out between two turns goes below zero, so that the next burst makes up for it.
void reload(const MountedWeapon& mount, WeaponState& state, double seconds)
{
    state.cooldown = state.cooldown > dueRounding ? state.cooldown - seconds : 0;
    if (mount.fire.ammoPerSecond == 0 || !mount.magazine || state.ammo >= *mount.magazine)
        return;
    state.regained += mount.fire.ammoPerSecond * seconds;
    const double whole = std::floor(state.regained);
    state.regained -= whole;
    state.ammo = static_cast<int>(std::min<double>(*mount.magazine, state.ammo + whole));
}

bool isReady(const MountedWeapon& mount, const WeaponState& state)
{
    return state.cooldown <= dueRounding && mount.hasAmmo(state);
}

/// Spends the rounds that are due, up to `most`, and returns their number.
int spendRounds(const MountedWeapon& mount, WeaponState& state, double most)
{
    const double burstSeconds = mount.roundsPerBurst * mount.secondsPerRound;
    const int due =
        mount.roundsPerBurst * (1 + static_cast<int>((dueRounding - state.cooldown) / burstSeconds));
    const auto rounds =
        static_cast<int>(std::min<double>(mount.magazine ? std::min(due, state.ammo) : due, most));
    state.ammo -= mount.magazine ? rounds : 0;
    state.cooldown += rounds * mount.secondsPerRound;
    return rounds;
}

/// The same, as far as the ship's flux allows.
int spendRounds(Ship& ship, std::size_t weapon, bool isUnderFire)
{
    constexpr double capUnderFire = 0.65; // The rest is kept for the shield.

    const MountedWeapon& mount = ship.armament->mounts[weapon];
    const double cost = mount.fire.fluxPerSecond * mount.secondsPerRound / fluxCapacityOf(ship);
    const double cap = isUnderFire && mount.role != WeaponRole::PointDefence ? capUnderFire : 1;
    const int rounds =
        spendRounds(mount, ship.weapons[weapon], cost > 0 ? std::max(0.0, cap - ship.flux) / cost : maxAmmo);
    ship.flux = std::min(1.0, ship.flux + rounds * cost);
    return rounds;
}

struct Volley {
    UnitIndex shooter;
    Side side;
    Vec2 muzzle;
    const MountedWeapon* mount;
    int rounds;
    ShotKind kind;
};

ShotKind shotKindOf(const MountedWeapon& mount)
{
    if (mount.role == WeaponRole::PointDefence)
        return ShotKind::PointDefence;
    return mount.fire.isBeam ? ShotKind::Beam : ShotKind::Gun;
}

Volley volleyOf(World& world, ShipIndex index, std::size_t weapon)
{
    Ship& ship = world[index];
    const MountedWeapon& mount = ship.armament->mounts[weapon];
    return {index,
            ship.side,
            ship.position + fromHullAxes(mount.place, ship.heading),
            &mount,
            spendRounds(ship, weapon, world.isUnderFire(index) && hasShield(ship)),
            shotKindOf(mount)};
}

double targetRadiusOf(const World& world, UnitIndex unit)
{
    return world.isSquadron(unit) ? fighterRadius : world[unit].shieldRadius;
}

bool isOnTarget(World& world, const MountedWeapon& mount, double range, double radius, Vec2 velocity)
{
    // A rocket flies at about half a shell's speed, so it misses as a shell would from twice as far.
    const bool isRocket = mount.role == WeaponRole::Missile;
    return mount.fire.isBeam || mount.fire.isGuided ||
           world.random.chance(
               isRocket ? hitChance(2 * range, radius, length(velocity))
                        : hitChance(range, radius + mount.projectile.burstRange, length(velocity)));
}

void fireAtUnit(World& world, const Volley& volley, UnitIndex target)
{
    if (volley.rounds == 0)
        return;
    const MountedWeapon& mount = *volley.mount;
    const Body body = world.body(target);
    const double radius = targetRadiusOf(world, target);
    const double range = std::max(1.0, distance(body.position, volley.muzzle));
    const bool hits = mount.fire.isGuided && !world.isSquadron(target)
                          ? world.random.chance(guidedHitChance(radius, world[target].figures.maxSpeed))
                          : isOnTarget(world, mount, range, radius, body.velocity);
    const Vec2 along = (body.position - volley.muzzle) * (1 / range);
    const Vec2 aim = body.position + (hits ? -along : starboardOf(along)) * radius;
    if (mount.role == WeaponRole::Missile) {
        return launchMissile(world,
                             {.position = volley.muzzle,
                              .launcher = &mount,
                              .count = volley.rounds,
                              .target = hits ? target : noShip,
                              .side = volley.side},
                             aim);
    }
    world.shots.push_back({volley.muzzle, aim, world.step, volley.kind, volley.side});
    const Hit hit{.damage = hits ? volley.rounds * mount.damagePerRound : 0,
                  .strength = mount.hitStrength,
                  .type = mount.fire.damageType,
                  .isBeam = mount.fire.isBeam,
                  .from = volley.muzzle,
                  .sidesOff = strayOf(world.random),
                  .attacker = volley.shooter};
    if (world.isSquadron(target))
        hitSquadron(world, target, hit);
    else
        hitShip(world, target, hit);
}

void fireAtMissile(World& world, const Volley& volley, Missile& missile)
{
    constexpr double dodgingShare = 0.25; // Of its speed: it comes nearly straight on.

    if (volley.rounds == 0)
        return;
    world.shots.push_back({volley.muzzle, missile.position, world.step, volley.kind, volley.side});
    if (isOnTarget(world, *volley.mount, distance(volley.muzzle, missile.position), missileRadius,
                   missile.velocity * dodgingShare))
        hitMissile(missile, volley.rounds * volley.mount->damagePerRound);
}

bool isWorthAFinisher(const Ship& target)
{
    constexpr double highFlux = 0.8;
    return target.flux > highFlux || !canShield(target);
}

} // namespace

double hitChance(double range, double targetRadius, double targetSpeed)
{
    constexpr double spread = 0.04;       // Radians
    constexpr double dodgingSpeed = 2000; // su/s at which a target would add a whole radian.

    return std::min(1.0, targetRadius / std::max(1.0, range * (spread + targetSpeed / dodgingSpeed)));
}

double guidedHitChance(double targetRadius, double targetTopSpeed)
{
    constexpr double dodgingSeconds = 1; // The last of a missile's flight, too late to correct its course.

    return std::min(1.0, targetRadius / std::max(1.0, targetTopSpeed * dodgingSeconds));
}

void Gunnery::lookAround(const World& world, const Ship& ship, const FireOrders& orders)
{
    const auto note = [&](std::vector<Sighting>& list, int index, Vec2 position, double radius,
                          double reach) {
        if (lengthSquared(position - ship.position) > squared(reach + radius))
            return;
        const Vec2 centre = toHullAxes(position - ship.position, ship.heading);
        list.push_back({centre, centre - withLength(centre, radius), radius, index});
    };
    const Armament& armament = *ship.armament;
    m_ships.clear();
    m_squadrons.clear();
    m_missiles.clear();
    m_friends.clear();
    for (const UnitIndex unit : orders.targets) {
        if (!world.isSquadron(unit) && world[unit].isAlive())
            note(m_ships, unit, world[unit].position, world[unit].shieldRadius, armament.reach);
    }
    for (const UnitIndex unit : orders.defenceTargets) {
        if (world.isSquadron(unit) && world.squadron(unit).isFlying())
            note(m_squadrons, unit, world.squadron(unit).position, fighterRadius, armament.reach);
    }
    if (armament.defenceReach == 0)
        return;
    // Nearly all are far away, so that is asked first: the side would be a branch that cannot be predicted.
    const double nearSquared = squared(armament.defenceReach + missileRadius);
    for (int index = 0; const Missile& missile : world.missiles) {
        if (lengthSquared(missile.position - ship.position) <= nearSquared && missile.side != ship.side &&
            missile.fuelSeconds > 0)
            note(m_missiles, index, missile.position, missileRadius, armament.defenceReach);
        ++index;
    }
}

void Gunnery::findFriends(const World& world, const Ship& ship)
{
    // Only a friend that is nearer than a target of a weapon that friends block can be in the way.
    double farthestSquared = 0;
    for (const auto* targets : {&m_ships, &m_squadrons, &m_missiles}) {
        for (const Sighting& target : *targets) {
            if (lengthSquared(target.centre) <= squared(ship.armament->blockedReach + target.radius))
                farthestSquared = std::max(farthestSquared, lengthSquared(target.centre));
        }
    }
    if (farthestSquared == 0)
        return;
    const double farthest = std::sqrt(farthestSquared) + ship.radius;
    for (const Ship& other : world.ships) {
        const Vec2 apart = other.position - ship.position;
        if (lengthSquared(apart) < squared(farthest + other.radius) && other.side == ship.side &&
            other.isAlive() && &other != &ship)
            m_friends.push_back(
                {.centre = toHullAxes(apart, ship.heading), .radius = other.shieldRadius + friendClearance});
    }
}

Gunnery::Aim Gunnery::aim(const Ship& ship, const MountedWeapon& mount,
                          std::span<const Sighting> targets) const
{
    const double reach = mount.reach(ship.escortStrength);
    Aim result;
    for (const Sighting& target : targets) {
        const Vec2 toTarget = target.centre - mount.place;
        if (lengthSquared(toTarget) > squared(reach + target.radius) ||
            !mount.arc.holds(toTarget, target.radius))
            continue;
        const auto blocks = [&](const Sighting& other) {
            return blocksLine(mount.place, target.nearEdge, other.centre, other.radius);
        };
        if (!mount.fire.isBlockedByFriends || std::ranges::none_of(m_friends, blocks))
            return {.target = &target};
        result.isHeld = true;
        // A gun stays on its target, while missiles and point defence take whatever they can reach.
        if (mount.role == WeaponRole::Gun)
            break;
    }
    return result;
}

/// Returns true if point defence had a missile or fighters to deal with.
bool Gunnery::defend(World& world, ShipIndex index, std::size_t weapon) const
{
    const Ship& ship = world[index];
    const MountedWeapon& mount = ship.armament->mounts[weapon];
    for (std::span<const Sighting> left = m_missiles; !left.empty();) {
        const Sighting* target = aim(ship, mount, left).target;
        if (!target)
            break;
        // Another gun may have shot it down in this very turn.
        if (Missile& missile = world.missiles[target->index]; missile.fuelSeconds > 0) {
            fireAtMissile(world, volleyOf(world, index, weapon), missile);
            return true;
        }
        left = left.subspan(static_cast<std::size_t>(target - left.data()) + 1);
    }
    const Sighting* target = aim(ship, mount, m_squadrons).target;
    if (target)
        fireAtUnit(world, volleyOf(world, index, weapon), target->index);
    return target != nullptr;
}

void Gunnery::attack(World& world, ShipIndex index, std::size_t weapon, const FireOrders& orders,
                     GunStatus& status) const
{
    const Ship& ship = world[index];
    const MountedWeapon& mount = ship.armament->mounts[weapon];
    const bool mayFire = isReady(mount, ship.weapons[weapon]) && !ship.isOverloaded();
    if (mount.role != WeaponRole::Gun && !mayFire)
        return;
    if (mount.role == WeaponRole::Missile
            ? orders.holdMissiles
            : mount.role == WeaponRole::PointDefence && defend(world, index, weapon))
        return;

    auto [target, isHeld] = aim(ship, mount, m_ships);
    if (mount.role == WeaponRole::Gun) {
        status.bearing += target ? mount.weight : 0;
        status.held += isHeld ? mount.weight : 0;
        if (!target && mayFire && !orders.targets.empty())
            target = aim(ship, mount, m_squadrons).target;
    }
    if (target && mayFire && (!mount.isFinisher || isWorthAFinisher(world[target->index])))
        fireAtUnit(world, volleyOf(world, index, weapon), target->index);
}

GunStatus Gunnery::fireShip(World& world, ShipIndex index, const FireOrders& orders, double seconds)
{
    Ship& ship = world[index];
    const std::vector<MountedWeapon>& mounts = ship.armament->mounts;
    for (std::size_t weapon = 0; weapon < mounts.size(); ++weapon)
        reload(mounts[weapon], ship.weapons[weapon], seconds);
    lookAround(world, ship, orders);
    ship.fire.firingAt = m_ships.empty() ? noUnit : m_ships.front().index;
    if (m_ships.empty() && m_squadrons.empty() && m_missiles.empty())
        return {};

    findFriends(world, ship);
    GunStatus status;
    for (std::size_t weapon = 0; weapon < mounts.size(); ++weapon) {
        if (mounts[weapon].role != WeaponRole::None)
            attack(world, index, weapon, orders, status);
    }
    return status;
}

void Gunnery::fireSquadron(World& world, UnitIndex unit, std::span<const UnitIndex> targets, double seconds)
{
    // Real fighters make passes and have flux to mind, so their guns fire for only part of the time.
    constexpr double gunTimeShare = 0.5;

    Squadron& squadron = world.squadron(unit);
    squadron.fire.firingAt = noUnit;
    for (std::size_t weapon = 0; weapon < squadron.weapons.size(); ++weapon) {
        const MountedWeapon& mount = squadron.armament->mounts[weapon];
        WeaponState& state = squadron.weapons[weapon];
        const bool isMissile = mount.role == WeaponRole::Missile;
        reload(mount, state, isMissile ? seconds : gunTimeShare * seconds);
        if (!isReady(mount, state))
            continue;
        const UnitIndex* target = findIf(targets, [&](UnitIndex other) {
            const Body body = world.body(other);
            return lengthSquared(body.position - squadron.position) <= squared(mount.range + body.radius) &&
                   body.isActive && !(isMissile && world.isSquadron(other));
        });
        if (!target)
            continue;
        squadron.fire.firingAt = *target;
        const int rounds = squadron.fighters * spendRounds(mount, state, maxAmmo);
        fireAtUnit(world, {unit, squadron.side, squadron.position, &mount, rounds, ShotKind::Fighter},
                   *target);
    }
}

void forgetOldShots(World& world)
{
    world.shots.erase(world.shots.begin(),
                      std::ranges::upper_bound(world.shots, world.step - shotSteps, {}, &Shot::step));
}

} // namespace echelon
