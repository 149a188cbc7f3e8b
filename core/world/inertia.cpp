#include "core/world/inertia.h"

#include "core/world/damage.h"

namespace echelon {
namespace {

double unlessBlocked(double push, CommandSet blocked, Command positive, Command negative)
{
    return blocked.has(push > 0 ? positive : negative) ? 0 : push;
}

} // namespace

Vec2 alongZoneEdge(Vec2 position, Vec2 velocity, double zoneRadius)
{
    if (lengthSquared(position) <= squared(zoneEdgeStart * zoneRadius))
        return velocity;
    const double room = std::max(0.0, (1 - length(position) / zoneRadius) / (1 - zoneEdgeStart));
    const Vec2 outward = withLength(position, 1);
    const Offset parts = toOffset(velocity, outward);
    const double speed = length(velocity);
    if (parts.ahead <= room * speed)
        return velocity;
    const double along = speed * std::sqrt(std::max(0.0, 1 - squared(room)));
    return fromOffset({room * speed, std::copysign(along, parts.starboard)}, outward);
}

double inertialAcceleration(const Ship& ship, ManualUnits units)
{
    if (ship.isAdrift)
        return units.inGameUnits({.acceleration = driftAcceleration}).acceleration;
    return units.inGameUnits(shipMobility(*ship.spec->manual, innerDamage(ship))).acceleration;
}

void flyByInertia(Ship& ship, const Orders& orders, const std::optional<DesiredMotion>& desired,
                  const BattleSettings& settings)
{
    const double limit = inertialAcceleration(ship, settings.units) * stepSeconds;
    const CommandSet commands = orders.effective();
    const Offset asked =
        desired ? toOffset(atMost(desired->velocity - ship.velocity, desired->accelerationShare * limit),
                           ship.heading)
                : Offset();
    const auto push = [&](double own, Command positive, Command negative) {
        return unlessBlocked(own, orders.blocked, positive, negative) +
               netOf(commands, positive, negative) * limit;
    };
    Vec2 wanted =
        ship.velocity + fromOffset({push(asked.ahead, Command::Accelerate, Command::AccelerateBackwards),
                                    push(asked.starboard, Command::StrafeRight, Command::StrafeLeft)},
                                   ship.heading);
    if (commands.has(Command::Decelerate))
        wanted -= atMost(wanted, limit);

    ship.topSpeed = ship.figures.maxSpeed;
    ship.velocity += atMost(atMost(wanted, ship.topSpeed) - ship.velocity, limit);
    if (desired)
        ship.velocity = alongZoneEdge(ship.position, ship.velocity, settings.zoneRadius);
    ship.position += ship.velocity * stepSeconds;
    swing(ship, ship.isAdrift ? CommandSet() : commands);
}

} // namespace echelon
