#pragma once

#include "core/model/scenario.h"
#include "core/world/desired_motion.h"
#include "core/world/ship.h"

namespace echelon {

/// How far a ship has come along a route. `shift` moves the whole route.
struct RouteProgress {
    std::size_t next = 0;
    Vec2 shift;

    std::optional<Vec2> waypoint(const Route& route) const;
    /// None once the route is flown.
    std::optional<DesiredMotion> advance(const Route& route, const Ship& ship);
};

} // namespace echelon
