#include "core/pilots/route_progress.h"

#include "core/pilots/helm.h"

namespace echelon {

std::optional<Vec2> RouteProgress::waypoint(const Route& route) const
{
    return next < route.points.size() ? std::optional(route.points[next] + shift) : std::nullopt;
}

std::optional<DesiredMotion> RouteProgress::advance(const Route& route, const Ship& ship)
{
    if (const auto reached = waypoint(route); reached && distance(*reached, ship.position) < ship.radius)
        ++next;
    const auto point = waypoint(route);
    if (!point)
        return std::nullopt;
    const double speed = route.speed.value_or(ship.topSpeed);
    const bool isLast = next + 1 == route.points.size();
    return DesiredMotion{.velocity = isLast ? approachVelocity(ship, *point, speed)
                                            : withLength(*point - ship.position, speed),
                         .facing = bearingOf(*point - ship.position)};
}

} // namespace echelon
