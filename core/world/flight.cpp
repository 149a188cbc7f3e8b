#include "core/world/flight.h"

namespace echelon {
namespace {

constexpr double zeroFluxDelay = 1;      ///< s
constexpr double zeroFluxTurnBoost = 10; ///< °/s
constexpr double hardSpeedCap = 600;     ///< su/s

bool isBoosted(const Ship& ship)
{
    return ship.zeroFluxSeconds >= zeroFluxDelay && !ship.fightersAttacking;
}

void updateTopSpeed(Ship& ship)
{
    ship.topSpeed = ship.figures().maxSpeed + (isBoosted(ship) ? zeroFluxSpeedBoost : 0);
}

void turn(Ship& ship, CommandSet commands)
{
    const double change = ship.figures().turnAcceleration * stepSeconds;
    if (const double net = commands.net(Command::TurnLeft, Command::TurnRight); net != 0) {
        const double topRate = ship.figures().maxTurnRate + (isBoosted(ship) ? zeroFluxTurnBoost : 0);
        ship.spin = std::clamp(ship.spin + net * change, -topRate, topRate);
    } else {
        ship.spin -= std::clamp(ship.spin, -change / 2, change / 2);
    }
}

void thrust(Ship& ship, CommandSet commands)
{
    const HullFigures& figures = ship.figures();
    const Offset push{(commands.has(Command::Accelerate) ? figures.acceleration : 0) -
                          (commands.has(Command::AccelerateBackwards) ? figures.deceleration : 0),
                      commands.net(Command::StrafeRight, Command::StrafeLeft) * strafeAcceleration(ship)};
    ship.velocity += fromOffset(push, ship.heading) * stepSeconds;
}

void limitSpeed(Ship& ship, bool decelerates)
{
    const double speedSquared = lengthSquared(ship.velocity);
    if (speedSquared == 0 || (!decelerates && speedSquared <= squared(std::min(ship.topSpeed, hardSpeedCap))))
        return;
    const HullFigures& figures = ship.figures();
    const double before = std::sqrt(speedSquared);
    double speed = decelerates ? std::max(0.0, before - figures.deceleration * stepSeconds) : before;
    if (speed > ship.topSpeed) {
        const double shed = 2 * std::max(figures.acceleration, figures.deceleration) * stepSeconds;
        speed = std::max(ship.topSpeed, speed - shed);
    }
    ship.velocity = ship.velocity * (std::min(speed, hardSpeedCap) / before);
}

} // namespace

void fly(Ship& ship, CommandSet commands)
{
    thrust(ship, commands);
    limitSpeed(ship, commands.has(Command::Decelerate));
    ship.position += ship.velocity * stepSeconds;
    swing(ship, commands);
    ship.zeroFluxSeconds = ship.flux > 0 ? 0 : ship.zeroFluxSeconds + stepSeconds;
    updateTopSpeed(ship);
}

void swing(Ship& ship, CommandSet commands)
{
    turn(ship, commands);
    if (ship.spin != 0)
        ship.face(wrapDegrees(ship.facing + ship.spin * stepSeconds));
}

void startBoosted(Ship& ship)
{
    if (ship.spec->manual)
        return;
    ship.zeroFluxSeconds = zeroFluxDelay;
    updateTopSpeed(ship);
}

double strafeAcceleration(const Ship& ship)
{
    static constexpr EnumTable<HullSize, double> share{{1, 0.75, 0.5, 0.25}};
    return share[ship.spec->size] * ship.figures().acceleration;
}

} // namespace echelon
