#include "core/control/steering.h"

namespace echelon {
namespace {

constexpr double turnBand = 8;    ///< °
constexpr double offsetBand = 20; ///< su: on either axis, this close counts as there.
constexpr double strafeBand = 30; ///< su
constexpr double crawlSpeed = 15; ///< su/s: not worth braking.
constexpr double driftSpeed = 20; ///< su/s

// Angles off the bow are compared as cosines, which saves an arctangent per ship and step.
constexpr double cos8 = 0.99026806874157036;
constexpr double cos30 = std::numbers::sqrt3 / 2;
constexpr double cos120 = -0.5;
constexpr double cos165 = -0.96592582628906831;

/// As && does, but without a branch. A ship under way changes its commands past predicting.
bool both(bool first, bool second)
{
    return (static_cast<int>(first) & static_cast<int>(second)) != 0;
}

double signedSquare(double value)
{
    return value * std::abs(value);
}

/// A goal as seen from a ship. Ranges are compared as squares, since all else would wait for the root.
struct Sighting {
    Sighting(const Ship& ship, Vec2 goal)
        : to(goal - ship.position)
        , rangeSquared(lengthSquared(to))
        , offset(toOffset(to, ship.heading))
    {
    }

    bool isWithin(double cosine) const
    {
        return signedSquare(offset.ahead) > signedSquare(cosine) * rangeSquared;
    }
    bool isBeyond(double cosine) const
    {
        return signedSquare(offset.ahead) < signedSquare(cosine) * rangeSquared;
    }

    Vec2 to;
    double rangeSquared;
    Offset offset;
};

void turn(double error, Orders& orders)
{
    if (std::abs(error) > turnBand)
        orders.give(error > 0 ? Command::TurnLeft : Command::TurnRight);
}

/// Whether braking now would end no more than `stopShort` before the goal.
bool mustSlow(const Ship& ship, double rangeSquared, double stopShort)
{
    const double speedSquared = lengthSquared(ship.velocity);
    const double braking = 2 * ship.figures.deceleration;
    return both(squared(speedSquared + braking * stopShort) >= squared(braking) * rangeSquared,
                speedSquared > squared(crawlSpeed));
}

void strafeToward(Offset offset, Orders& orders)
{
    orders.given.addIf(offset.starboard > strafeBand, Command::StrafeRight);
    orders.given.addIf(offset.starboard < -strafeBand, Command::StrafeLeft);
}

void thrustAlongAxis(double offset, double speed, double cap, Command positive, Command negative,
                     Orders& orders)
{
    if (std::abs(offset) > offsetBand) {
        if ((offset > 0 ? speed : -speed) < cap)
            orders.give(offset > 0 ? positive : negative);
    } else if (std::abs(speed) > crawlSpeed) {
        orders.give(speed > 0 ? negative : positive);
    }
}

/// The ship's own pilot keeps the facing, so this only slides the ship.
void slideTo(const Ship& ship, Offset offset, double cap, Orders& orders)
{
    const Offset speed = toOffset(ship.velocity, ship.heading);
    thrustAlongAxis(offset.ahead, speed.ahead, cap, Command::Accelerate, Command::AccelerateBackwards,
                    orders);
    thrustAlongAxis(offset.starboard, speed.starboard, cap, Command::StrafeRight, Command::StrafeLeft,
                    orders);
}

void backTo(const Sighting& goal, bool slow, Orders& orders)
{
    if (goal.isWithin(cos165))
        orders.give(goal.offset.starboard > 0 ? Command::TurnLeft : Command::TurnRight);
    orders.give(slow ? Command::Decelerate : Command::AccelerateBackwards);
}

void headTo(const Ship& ship, const Sighting& goal, bool slow, const TravelStyle& style, Orders& orders)
{
    orders.given.addIf(goal.isBeyond(cos8),
                       goal.offset.starboard > 0 ? Command::TurnRight : Command::TurnLeft);
    const bool onCourse = goal.isWithin(cos30);
    const bool mayBrake = onCourse ? style.brakesAtCap : style.brakesOffCourse;
    const bool speedsUp = both(both(!slow, onCourse), dot(ship.velocity, ship.heading) < style.cap);
    const bool drifts = both(mayBrake, lengthSquared(ship.velocity) > squared(driftSpeed));
    orders.given.addIf(speedsUp, Command::Accelerate);
    orders.given.addIf(slow, Command::Decelerate);
    orders.given.addIf(both(!speedsUp, drifts), Command::Decelerate);
}

} // namespace

void travel(const Ship& ship, Vec2 goal, const TravelStyle& style, Orders& orders)
{
    const Sighting sighting(ship, goal);
    const bool slow = mustSlow(ship, sighting.rangeSquared, style.stopShort);
    if (!ship.isCalm()) {
        if (slow)
            orders.give(Command::Decelerate);
        else
            slideTo(ship, sighting.offset, style.cap, orders);
        return;
    }
    if (sighting.isBeyond(cos120))
        backTo(sighting, slow, orders);
    else
        headTo(ship, sighting, slow, style, orders);
    if (style.strafesWhenCalm)
        strafeToward(sighting.offset, orders);
}

void brake(const Ship& ship, Vec2 point, Brake strength, Orders& orders)
{
    constexpr double hardBrakeTolerance = 10; // su/s

    const Sighting sighting(ship, point);
    if (sighting.rangeSquared < 1)
        return;
    const bool isHard = strength == Brake::Hard;
    const auto correct = [&](Command away, Command toward) {
        orders.block(away);
        if (isHard)
            orders.give(toward);
    };
    if (signedSquare(dot(sighting.to, ship.velocity)) <
        signedSquare(isHard ? -hardBrakeTolerance : 0) * sighting.rangeSquared) {
        orders.block(Command::Accelerate);
        orders.give(Command::Decelerate);
    }
    if (sighting.offset.starboard > offsetBand)
        correct(Command::StrafeLeft, Command::StrafeRight);
    if (sighting.offset.starboard < -offsetBand)
        correct(Command::StrafeRight, Command::StrafeLeft);
    if (sighting.offset.ahead > offsetBand)
        correct(Command::AccelerateBackwards, Command::Accelerate);
    if (sighting.offset.ahead < -offsetBand && isHard)
        correct(Command::Accelerate, Command::AccelerateBackwards);
}

void runTo(const Ship& ship, Vec2 goal, double cap, Orders& orders)
{
    constexpr double thrustCone = 40; // °

    const Sighting sighting(ship, goal);
    if (sighting.rangeSquared < squared(offsetBand)) {
        if (mustSlow(ship, 0, 0))
            orders.give(Command::Decelerate);
        return;
    }
    const double error = wrapDegrees(bearingOf(sighting.to) - ship.facing);
    turn(error, orders);
    if (mustSlow(ship, sighting.rangeSquared, 0)) {
        orders.give(Command::Decelerate);
    } else if (std::abs(error) < thrustCone && dot(ship.velocity, ship.heading) < cap) {
        orders.give(Command::Accelerate);
        orders.block(Command::AccelerateBackwards);
    }
    strafeToward(sighting.offset, orders);
}

void turnToFacing(const Ship& ship, double facing, Orders& orders)
{
    turn(wrapDegrees(facing - ship.facing), orders);
}

} // namespace echelon
