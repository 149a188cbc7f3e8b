#include "core/control/steering.h"

namespace echelon {
namespace {

constexpr double turnBand = 8;    ///< °
constexpr double offsetBand = 20; ///< su: on either axis, this close counts as there.
constexpr double strafeBand = 30; ///< su
constexpr double crawlSpeed = 15; ///< su/s: not worth braking.
constexpr double driftSpeed = 20; ///< su/s

// Angles off the bow are compared as cosines.
constexpr double cos8 = 0.99026806874157036;
constexpr double cos30 = std::numbers::sqrt3 / 2;
constexpr double cos120 = -0.5;
constexpr double cos165 = -0.96592582628906831;

/// A goal as seen from a ship.
struct Sighting {
    Sighting(const Ship& ship, Vec2 goal)
        : to(goal - ship.position)
        , range(length(to))
        , offset(toOffset(to, ship.heading))
    {
    }

    bool isWithin(double cosine) const { return offset.ahead > cosine * range; }
    bool isBeyond(double cosine) const { return offset.ahead < cosine * range; }

    Vec2 to;
    double range;
    Offset offset;
};

void turn(double error, Orders& orders)
{
    if (std::abs(error) > turnBand)
        orders.give(error > 0 ? Command::TurnLeft : Command::TurnRight);
}

/// Whether braking now would end no more than `stopShort` before the goal.
bool mustSlow(const Ship& ship, double range, double stopShort)
{
    const double speedSquared = lengthSquared(ship.velocity);
    return speedSquared > squared(crawlSpeed) &&
           speedSquared >= 2 * ship.figures.deceleration * (range - stopShort);
}

void strafeToward(Offset offset, Orders& orders)
{
    if (std::abs(offset.starboard) > strafeBand)
        orders.give(offset.starboard > 0 ? Command::StrafeRight : Command::StrafeLeft);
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
    if (goal.isBeyond(cos8))
        orders.give(goal.offset.starboard > 0 ? Command::TurnRight : Command::TurnLeft);
    const bool onCourse = goal.isWithin(cos30);
    const bool mayBrake = onCourse ? style.brakesAtCap : style.brakesOffCourse;
    if (!slow && onCourse && dot(ship.velocity, ship.heading) < style.cap)
        orders.give(Command::Accelerate);
    else if (slow || (mayBrake && lengthSquared(ship.velocity) > squared(driftSpeed)))
        orders.give(Command::Decelerate);
}

} // namespace

void travel(const Ship& ship, Vec2 goal, const TravelStyle& style, Orders& orders)
{
    const Sighting sighting(ship, goal);
    const bool slow = mustSlow(ship, sighting.range, style.stopShort);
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
    if (sighting.range < 1)
        return;
    const bool isHard = strength == Brake::Hard;
    const auto correct = [&](Command away, Command toward) {
        orders.block(away);
        if (isHard)
            orders.give(toward);
    };
    if (dot(sighting.to, ship.velocity) < (isHard ? -hardBrakeTolerance : 0) * sighting.range) {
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
    if (sighting.range < offsetBand) {
        if (mustSlow(ship, 0, 0))
            orders.give(Command::Decelerate);
        return;
    }
    const double error = wrapDegrees(bearingOf(sighting.to) - ship.facing);
    turn(error, orders);
    if (mustSlow(ship, sighting.range, 0)) {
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
