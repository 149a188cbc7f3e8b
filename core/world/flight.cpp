#include "core/world/flight.h"

namespace echelon {
namespace {

constexpr double zeroFluxDelay = 1;  ///< s
constexpr double hardSpeedCap = 600; ///< su/s

bool isBoosted(const Ship& ship)
{
    return ship.zeroFluxSeconds >= zeroFluxDelay;
}

bool earnsBoost(const Ship& ship)
{
    switch (ship.spec->battleEffects.boostRule) {
    case BoostRule::AtZeroFlux:
        return ship.flux == 0 && !ship.fightersAttacking;
    case BoostRule::WhileMakingNoFlux:
        return !ship.isShieldUp && ship.fire.firingAt == noUnit && !ship.fightersAttacking;
    case BoostRule::Always:
        break;
    }
    return true;
}

void turn(Ship& ship, CommandSet commands)
{
    const double change = ship.figures.turnAcceleration * stepSeconds;
    if (const double net = netOf(commands, Command::TurnLeft, Command::TurnRight); net != 0) {
        const double topRate =
            ship.figures.maxTurnRate + (isBoosted(ship) ? ship.spec->battleEffects.boostTurnRate : 0);
        ship.spin = std::clamp(ship.spin + net * change, -topRate, topRate);
    } else {
        ship.spin -= std::clamp(ship.spin, -change / 2, change / 2);
    }
}

/// A step's turn is small, so a short series is as exact as the library's sine, and saves 5% of a drill.
void rotate(Ship& ship, double degrees)
{
    constexpr double smallTurn = 3; // °

    const double facing = wrapDegrees(ship.facing + degrees);
    if (std::abs(degrees) > smallTurn)
        return ship.face(facing);
    const double angle = degrees * (1 / degreesPerRadian);
    const double square = squared(angle);
    const double cosine = 1 + square * (-1.0 / 2 + square * (1.0 / 24 + square * (-1.0 / 720)));
    const double sine = angle * (1 + square * (-1.0 / 6 + square * (1.0 / 120 + square * (-1.0 / 5040))));
    ship.facing = facing;
    ship.heading = fromOffset({cosine, -sine}, ship.heading);
}

void thrust(Ship& ship, CommandSet commands)
{
    const HullFigures& figures = ship.figures;
    const Offset push{(commands.has(Command::Accelerate) ? figures.acceleration : 0) -
                          (commands.has(Command::AccelerateBackwards) ? figures.deceleration : 0),
                      netOf(commands, Command::StrafeRight, Command::StrafeLeft) * strafeAcceleration(ship)};
    ship.velocity += fromOffset(push, ship.heading) * stepSeconds;
}

void limitSpeed(Ship& ship, bool decelerates)
{
    const double speedSquared = lengthSquared(ship.velocity);
    if (speedSquared == 0 || (!decelerates && speedSquared <= squared(std::min(ship.topSpeed, hardSpeedCap))))
        return;
    const HullFigures& figures = ship.figures;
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
    if (!commands.without({Command::Decelerate, Command::TurnLeft, Command::TurnRight}).isEmpty())
        thrust(ship, commands);
    limitSpeed(ship, commands.has(Command::Decelerate));
    ship.position += ship.velocity * stepSeconds;
    if (ship.spin != 0 || commands.has(Command::TurnLeft) || commands.has(Command::TurnRight))
        swing(ship, commands);
}

void swing(Ship& ship, CommandSet commands)
{
    turn(ship, commands);
    if (ship.spin != 0)
        rotate(ship, ship.spin * stepSeconds);
}

void updateTopSpeed(Ship& ship)
{
    ship.topSpeed = ship.figures.maxSpeed + (isBoosted(ship) ? ship.spec->battleEffects.boostSpeed : 0);
}

void updateBoost(Ship& ship, double seconds)
{
    ship.zeroFluxSeconds = earnsBoost(ship) ? ship.zeroFluxSeconds + seconds : 0;
    updateTopSpeed(ship);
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
    static constexpr EnumTable<HullSize, double> share{1, 0.75, 0.5, 0.25};
    return share[ship.spec->size] * ship.figures.acceleration;
}

} // namespace echelon
