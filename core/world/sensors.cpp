#include "core/world/sensors.h"

namespace echelon {
namespace {

bool isEnemy(const Ship& ship, const Ship& other)
{
    return other.side != ship.side && other.isAlive();
}

} // namespace

Threat threatTo(const Ship& ship, const World& world)
{
    static constexpr EnumTable<HullSize, int> weights{1, 2, 4, 8};
    int weight = 0;
    for (const Ship& other : world.ships) {
        if (isEnemy(ship, other) && lengthSquared(other.position - ship.position) < squared(enemyRange))
            weight += weights[other.spec->size];
        if (weight >= weights[ship.spec->size])
            return Threat::Significant;
    }
    for (const Squadron& squadron : world.squadrons) {
        if (squadron.side != ship.side && squadron.isFlying() &&
            lengthSquared(squadron.position - ship.position) < squared(enemyRange))
            ++weight;
    }
    if (weight == 0)
        return Threat::None;
    return weight >= weights[ship.spec->size] ? Threat::Significant : Threat::Any;
}

ShipIndex nearestEnemy(const Ship& ship, const World& world, double range)
{
    ShipIndex nearest = noShip;
    double nearestSquared = squared(range);
    for (ShipIndex index = 0; index < world.size(); ++index) {
        const double distanceSquared = lengthSquared(world[index].position - ship.position);
        if (isEnemy(ship, world[index]) && distanceSquared < nearestSquared) {
            nearest = index;
            nearestSquared = distanceSquared;
        }
    }
    return nearest;
}

void refreshThreats(World& world)
{
    for (ShipIndex index = world.step % stepsPerSecond; index < world.size(); index += stepsPerSecond)
        world[index].threat = threatTo(world[index], world);
}

} // namespace echelon
