#include "core/pilots/helm.h"

#include "core/world/flight.h"

namespace echelon {

void steerFacing(const Ship& ship, double facing, Orders& orders)
{
    constexpr double closeEnough = 0.5; // °

    // Where the ship would end up if it let its spin die away, which it does at half its turn acceleration.
    const double turnAcceleration = ship.figures.turnAcceleration;
    const double coast = turnAcceleration > 0 ? ship.spin * std::abs(ship.spin) / turnAcceleration : 0;
    const double error = wrapDegrees(facing - ship.facing) - coast;
    if (std::abs(error) > closeEnough)
        orders.give(error > 0 ? Command::TurnLeft : Command::TurnRight);
}

void steerVelocity(const Ship& ship, Vec2 wanted, Orders& orders)
{
    if (wanted == Vec2()) {
        orders.give(Command::Decelerate);
        return;
    }
    // A burn shorter than one step would overshoot.
    const Offset change = toOffset(wanted - ship.velocity, ship.heading);
    if (change.ahead > ship.figures.acceleration * stepSeconds)
        orders.give(Command::Accelerate);
    else if (-change.ahead > ship.figures.deceleration * stepSeconds)
        orders.give(Command::AccelerateBackwards);
    if (std::abs(change.starboard) > strafeAcceleration(ship) * stepSeconds)
        orders.give(change.starboard > 0 ? Command::StrafeRight : Command::StrafeLeft);
}

void steerToMotion(const Ship& ship, const DesiredMotion& desired, int step, Orders& orders)
{
    steerFacing(ship, desired.facing, orders);
    if (std::floor((step + 1) * desired.accelerationShare) > std::floor(step * desired.accelerationShare))
        steerVelocity(ship, desired.velocity, orders);
}

Vec2 approachVelocity(const Ship& ship, Vec2 point, double speed)
{
    constexpr double closeEnough = 10; // su

    // The weakest thruster may be the one that has to stop it, and half is kept in hand.
    const double braking = std::min(ship.figures.deceleration, strafeAcceleration(ship)) / 2;
    const double room = std::max(0.0, distance(point, ship.position) - closeEnough);
    return withLength(point - ship.position, std::min(speed, std::sqrt(2 * braking * room)));
}

} // namespace echelon
