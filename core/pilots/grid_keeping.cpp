#include "core/pilots/grid_keeping.h"

#include "core/pilots/helm.h"

namespace echelon {

DesiredMotion keepCell(const Ship& ship, const Ship& leader, Offset station, Arrival arrival)
{
    const ArrivalRule& rule = arrivalRules[arrival];
    const Vec2 point = leader.pointAt(station);
    const double error = distance(point, ship.position);
    Vec2 velocity = rule.matchesLeader ? leader.velocity : Vec2();
    if (error > rule.radius) {
        const double speed = std::min(ship.topSpeed, rule.gain * error);
        velocity +=
            rule.easesIn ? approachVelocity(ship, point, speed) : withLength(point - ship.position, speed);
    }
    return {.velocity = velocity, .facing = leader.facing};
}

} // namespace echelon
