#include "core/pilots/patterns.h"

#include "core/world/inertia.h"

namespace echelon {
namespace {

/// Any direction will do from the very centre.
Vec2 directionOf(Vec2 vector)
{
    return vector == Vec2() ? Vec2{0, 1} : withLength(vector, 1);
}

/// Slow enough to stop in `room` on half the braking, and not to hunt about the mark between ticks.
double closingSpeed(const Craft& self, double room, double speed)
{
    constexpr double gain = 0.8; // 1/s
    return std::min({speed, std::sqrt(self.braking * room), gain * room});
}

std::optional<double> secondsToIntercept(Vec2 apart, Vec2 targetVelocity, double speed)
{
    // The least positive root of |apart + targetVelocity t| = speed t, in a form that equal speeds suit too.
    const double receding = dot(apart, targetVelocity);
    const double discriminant =
        squared(receding) + (squared(speed) - lengthSquared(targetVelocity)) * lengthSquared(apart);
    if (discriminant < 0 || std::sqrt(discriminant) <= receding)
        return std::nullopt;
    return lengthSquared(apart) / (std::sqrt(discriminant) - receding);
}

} // namespace

Vec2 orbit(const Craft& self, const Body& centre, double gap, Sense sense, double speed)
{
    const double shortfall = gap - gapBetween(self, centre);
    const double outward = std::copysign(closingSpeed(self, std::abs(shortfall), speed), shortfall);
    const double holdable = self.braking / 2 * (gap + self.radius + centre.radius);
    const double along = std::sqrt(std::max(0.0, std::min(squared(speed) - squared(outward), holdable)));
    return atMost(centre.velocity +
                      fromOffset({outward, -sense * along}, directionOf(self.position - centre.position)),
                  speed);
}

Vec2 roundTheZone(const Craft& self, Sense sense, double speed)
{
    return starboardOf(directionOf(self.position)) * (-sense * speed);
}

Vec2 arriveAt(const Craft& self, Vec2 point, double speed)
{
    return withLength(point - self.position, closingSpeed(self, distance(point, self.position), speed));
}

Vec2 pursue(const Craft& self, const Body& target, double speed)
{
    const Vec2 apart = target.position - self.position;
    if (const auto seconds = secondsToIntercept(apart, target.velocity, speed))
        return withLength(apart + target.velocity * *seconds, speed);
    return roundTheZone(self, cross(self.position, target.position + target.velocity) < 0 ? -1 : 1, speed);
}

Vec2 refugeFrom(const Craft& self, Vec2 enemies, double zoneRadius)
{
    // It starts straight away from them, and bends toward the far side as it goes.
    return directionOf(self.position - enemies * 2) * (zoneEdgeStart * zoneRadius);
}

} // namespace echelon
