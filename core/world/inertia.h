#pragma once

#include "core/model/scenario.h"
#include "core/world/desired_motion.h"
#include "core/world/flight.h"

// The Battle Manual's way of moving: each step changes the velocity by a capped amount, in any direction.
namespace echelon {

/// The share of the zone's radius at which its edge begins to turn things.
constexpr double zoneEdgeStart = 0.9;

/// Turns outward speed into speed along the edge, the more the nearer the edge is.
Vec2 alongZoneEdge(Vec2 position, Vec2 velocity, double zoneRadius);

inline bool fliesByInertia(const Ship& ship)
{
    return ship.isAdrift || ship.spec->manual;
}

/// su/s² for a ship that flies by inertia, as its damage stands.
double inertialAcceleration(const Ship& ship, ManualUnits units);

/// The mod's commands add to the pilot's desired motion, and its blocks take from it.
void flyByInertia(Ship& ship, const Orders& orders, const std::optional<DesiredMotion>& desired,
                  const BattleSettings& settings);

/// Moves the ship through one step, in whichever way its hull flies.
inline void moveShip(Ship& ship, const Orders& orders, const std::optional<DesiredMotion>& desired,
                     const BattleSettings& settings)
{
    if (fliesByInertia(ship))
        flyByInertia(ship, orders, desired, settings);
    else
        fly(ship, orders.effective());
}

} // namespace echelon
