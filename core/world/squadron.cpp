#include "core/world/squadron.h"

#include "core/world/inertia.h"

namespace echelon {

bool Squadron::hasMissilesLeft() const
{
    return std::ranges::any_of(fighters, [](const Fighter& fighter) { return fighter.missiles > 0; });
}

void Squadron::closeRanks()
{
    const auto count = static_cast<double>(fighters.size());
    const double ring = fighterRadius * std::sqrt(2 * std::max(0.0, count - 1));
    double bearing = 0;
    for (Fighter& fighter : fighters) {
        fighter.spot = unitAt(bearing) * ring;
        bearing += 360 / count;
    }
}

void Squadron::fly(const DesiredMotion& desired, double zoneRadius)
{
    constexpr double cohesion = 1; // 1/s

    const double limit = desired.accelerationShare * mobility.acceleration * stepSeconds;
    Vec2 positions;
    Vec2 velocities;
    for (Fighter& fighter : fighters) {
        const Vec2 wanted = atMost(desired.velocity + (position + fighter.spot - fighter.position) * cohesion,
                                   mobility.speed);
        fighter.velocity += atMost(wanted - fighter.velocity, limit);
        fighter.velocity = alongZoneEdge(fighter.position, fighter.velocity, zoneRadius);
        fighter.position += fighter.velocity * stepSeconds;
        positions += fighter.position;
        velocities += fighter.velocity;
    }
    const double share = 1 / static_cast<double>(fighters.size());
    position = positions * share;
    velocity = velocities * share;
}

} // namespace echelon
