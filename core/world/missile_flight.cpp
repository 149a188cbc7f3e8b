#include "core/world/missile_flight.h"

#include "core/world/damage.h"

namespace echelon {
namespace {

constexpr double missileSpeed = 400;        ///< su/s
constexpr double missileAcceleration = 600; ///< su/s²

constexpr int steeringSteps = 5;

void steerMissile(World& world, Missile& missile)
{
    constexpr double seconds = secondsAt(steeringSteps);

    missile.fuelSeconds -= seconds;
    if (!world.isAlive(missile.target) || missile.fuelSeconds <= 0)
        return;
    const Ship& target = world[missile.target];
    const Vec2 to = target.position - missile.position;
    if (lengthSquared(to) >= squared(target.shieldRadius + missileSpeed * seconds)) {
        missile.velocity +=
            atMost(withLength(to, missileSpeed) - missile.velocity, missileAcceleration * seconds);
        return;
    }
    missile.fuelSeconds = 0;
    for (int round = 0; round < missile.count; ++round) {
        hitShip(world, missile.target,
                {.damage = missile.damage,
                 .strength = missile.damage,
                 .type = missile.type,
                 .from = missile.position});
    }
}

} // namespace

void launchMissile(World& world, Missile missile, Vec2 aim, double reach, bool isGuided)
{
    constexpr double spareSeconds = 2;
    constexpr double launchSpread = 0.8; // Sideways speed, as a share of the forward.

    const Vec2 ahead = withLength(aim - missile.position, missileSpeed);
    missile.velocity =
        isGuided ? (ahead + starboardOf(ahead) * world.random.between(-launchSpread, launchSpread)) * 0.5
                 : ahead;
    missile.fuelSeconds = reach / missileSpeed + spareSeconds;
    world.missiles.push_back(missile);
}

void hitMissile(Missile& missile, double damage)
{
    // A design does not hold a missile's hitpoints. The game's are about this.
    constexpr double hitpointsPerDamage = 0.2;
    constexpr Limits hitpointLimits{30, 500};

    const double hitpoints =
        std::clamp(hitpointsPerDamage * missile.damage, hitpointLimits.least, hitpointLimits.most);
    missile.wear += damage;
    if (missile.wear < hitpoints)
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
