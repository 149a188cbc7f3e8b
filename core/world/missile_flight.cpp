#include "core/world/missile_flight.h"

#include "core/world/armament.h"
#include "core/world/damage.h"

namespace echelon {
namespace {

constexpr double missileAcceleration = 600; ///< su/s²

constexpr int steeringSteps = 5;

void steerMissile(World& world, Missile& missile)
{
    constexpr double seconds = secondsAt(steeringSteps);

    missile.fuelSeconds -= seconds;
    if (!world.isAlive(missile.target) || missile.fuelSeconds <= 0)
        return;
    const Ship& target = world[missile.target];
    const ProjectileFigures& figures = missile.launcher->projectile;
    const Vec2 to = target.position - missile.position;
    if (lengthSquared(to) >= squared(target.shieldRadius + figures.burstRange + figures.speed * seconds)) {
        missile.velocity +=
            atMost(withLength(to, figures.speed) - missile.velocity, missileAcceleration * seconds);
        return;
    }
    missile.fuelSeconds = 0;
    for (int round = 0; round < missile.count * figures.warheads; ++round) {
        hitShip(world, missile.target,
                {.damage = figures.warheadDamage,
                 .strength = figures.warheadDamage,
                 .type = missile.launcher->fire.damageType,
                 .from = missile.position,
                 .sidesOff = strayOf(world.random)});
    }
}

} // namespace

void launchMissile(World& world, Missile missile, Vec2 aim)
{
    constexpr double spareSeconds = 2;
    constexpr double launchSpread = 0.8; // Sideways speed, as a share of the forward.

    const MountedWeapon& launcher = *missile.launcher;
    const Vec2 ahead = withLength(aim - missile.position, launcher.projectile.speed);
    missile.velocity =
        launcher.fire.isGuided
            ? (ahead + starboardOf(ahead) * world.random.between(-launchSpread, launchSpread)) * 0.5
            : ahead;
    missile.fuelSeconds = launcher.reach(0) / launcher.projectile.speed + spareSeconds;
    world.missiles.push_back(missile);
}

void hitMissile(Missile& missile, double damage)
{
    missile.wear += damage;
    if (missile.wear < missile.launcher->projectile.hitpoints)
        return;
    missile.wear = 0;
    if (--missile.count == 0)
        missile.fuelSeconds = 0;
}

void flyMissiles(World& world)
{
    if (world.step % steeringSteps == 0) {
        for (Missile& missile : world.missiles)
            steerMissile(world, missile);
        std::erase_if(world.missiles, [](const Missile& missile) { return missile.fuelSeconds <= 0; });
    }
    for (Missile& missile : world.missiles)
        missile.position += missile.velocity * stepSeconds;
}

} // namespace echelon
