#include "core/world/missile_flight.h"

#include "core/world/damage.h"

namespace echelon {
namespace {

constexpr double missileSpeed = 400;        ///< su/s
constexpr double missileAcceleration = 600; ///< su/s²

} // namespace

void launchMissile(World& world, UnitIndex shooter, Vec2 from, ShipIndex target, double reach, double damage)
{
    constexpr double spareSeconds = 2;
    constexpr double launchSpread = 40; // °

    const double bearing =
        bearingOf(world[target].position - from) + world.random.between(-launchSpread, launchSpread);
    world.missiles.push_back({.position = from,
                              .velocity = unitAt(bearing) * (missileSpeed / 2),
                              .fuelSeconds = reach / missileSpeed + spareSeconds,
                              .damage = damage,
                              .shooter = shooter,
                              .target = target,
                              .side = world.body(shooter).side});
}

void flyMissiles(World& world)
{
    for (Missile& missile : world.missiles) {
        if (missile.fuelSeconds <= 0)
            continue;
        missile.fuelSeconds -= stepSeconds;
        if (const Ship& target = world[missile.target]; target.isAlive()) {
            const Vec2 to = target.position - missile.position;
            if (lengthSquared(to) < squared(target.radius + missileSpeed * stepSeconds)) {
                hitShip(world, missile.target, missile.damage, missile.shooter);
                missile.fuelSeconds = 0;
            }
            missile.velocity +=
                atMost(withLength(to, missileSpeed) - missile.velocity, missileAcceleration * stepSeconds);
        }
        missile.position += missile.velocity * stepSeconds;
    }
    std::erase_if(world.missiles, [](const Missile& missile) { return missile.fuelSeconds <= 0; });
}

} // namespace echelon
