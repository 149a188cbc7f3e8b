#pragma once

#include "core/model/ship_spec.h"

#include <algorithm>

// The geometry of gunfire, for ships in battle and at rest alike.
namespace echelon {

/// From a hull's own axes (+x forward, +y to port) to the world's.
constexpr Vec2 fromHullAxes(Vec2 vector, Vec2 heading)
{
    return fromOffset({vector.x, -vector.y}, heading);
}

constexpr Vec2 toHullAxes(Vec2 vector, Vec2 heading)
{
    return {dot(vector, heading), cross(heading, vector)};
}

/// The directions in which a weapon can fire, in its hull's axes.
class FiringArc {
public:
    /// A guided weapon reaches every bearing.
    FiringArc(const Weapon& weapon, const WeaponFire& fire)
    {
        const double halfWidth = fire.isGuided ? 180 : std::clamp(weapon.arc / 2, 0.0, 180.0);
        m_middle = unitAt(weapon.angle);
        m_edge = unitAt(halfWidth);
    }

    /// Whether the arc holds any part of a circle of `radius`, whose centre is `toTarget` from the weapon.
    bool holds(Vec2 toTarget, double radius = 0) const
    {
        constexpr double rounding = 1e-6; // su: an arc holds its own edges.

        // Both edges are alike, so the target is mirrored to the side of m_edge.
        const Vec2 target{dot(toTarget, m_middle), std::abs(cross(m_middle, toTarget))};
        const double beyondEdge = cross(m_edge, target);
        if (beyondEdge < -rounding)
            return true;
        return (dot(m_edge, target) > 0 ? squared(beyondEdge) : lengthSquared(target)) <=
                   squared(radius + rounding) ||
               m_edge.x == -1;
    }

private:
    Vec2 m_middle;
    Vec2 m_edge; ///< As seen from the middle.
};

/// How near to a ship's centre gunfire strikes it, or is blocked by it.
inline double shieldRadiusOf(const ShipSpec& ship)
{
    return ship.defences.shieldRadius > 0 ? ship.defences.shieldRadius : ship.figures.collisionRadius;
}

/// True if the straight way from `from` to `to` comes nearer than `radius` to `centre`.
inline bool passesWithin(Vec2 from, Vec2 to, Vec2 centre, double radius)
{
    const Vec2 way = to - from;
    const double share =
        way == Vec2() ? 0 : std::clamp(dot(centre - from, way) / lengthSquared(way), 0.0, 1.0);
    return lengthSquared(from + way * share - centre) < squared(radius);
}

/// Whether a friend keeps a weapon at `muzzle` from firing at `aim`. One behind the muzzle never does.
inline bool blocksLine(Vec2 muzzle, Vec2 aim, Vec2 friendCentre, double friendRadius)
{
    return dot(friendCentre - muzzle, aim - muzzle) > 0 &&
           passesWithin(muzzle, aim, friendCentre, friendRadius);
}

} // namespace echelon
