#include "core/world/proximity.h"

#include <numeric>

namespace echelon {
namespace {

// Wider margins make longer lists that last longer. Changes of velocity wear a moving search faster.
constexpr double stillMargin = 200;          ///< su
constexpr double movingMargin = 300;         ///< su
constexpr double driftBetweenRegroups = 100; ///< su

double extentOf(const Ship& ship)
{
    return std::max(ship.radius, ship.hullRadius);
}

} // namespace

void Proximity::update(std::span<const Ship> ships)
{
    if (m_alongX.size() != ships.size()) {
        m_alongX.resize(ships.size());
        std::iota(m_alongX.begin(), m_alongX.end(), 0);
        m_drift += 2 * movingMargin; // Wears out every list.
    } else {
        const ShipGrid::Change change = m_grid.follow(ships);
        m_drift += change.position;
        m_velocityDrift += change.velocity;
    }
    if (m_drift - m_driftAtRegroup >= driftBetweenRegroups)
        regroup(ships);
}

void Proximity::regroup(std::span<const Ship> ships)
{
    m_driftAtRegroup = m_drift;
    std::ranges::sort(m_alongX, {}, [&](ShipIndex ship) { return ships[ship].position.x; });
    m_grid.regroup(ships, m_alongX);

    const double largestRadius = extentOf(*std::ranges::max_element(ships, {}, extentOf));
    m_closePairs.clear();
    for (auto left = m_alongX.begin(); left != m_alongX.end(); ++left) {
        const Ship& ship = ships[*left];
        // Both ships may drift, toward each other, before the next regrouping.
        const double reach =
            extentOf(ship) + 2 * driftBetweenRegroups + ShipGrid::blurWithin(atLeastLengthOf(ship.position));
        for (auto right = left + 1; right != m_alongX.end(); ++right) {
            const Vec2 apart = ships[*right].position - ship.position;
            if (apart.x >= reach + largestRadius)
                break;
            if (lengthSquared(apart) < squared(reach + extentOf(ships[*right])))
                m_closePairs.push_back({std::min(*left, *right), std::max(*left, *right)});
        }
    }
    std::ranges::sort(m_closePairs);
}

void Proximity::renew(const Search& search, NeighbourList& list) const
{
    const double margin = search.seconds != 0 ? movingMargin : stillMargin;
    Search wider = search;
    wider.radius += margin;
    list.m_ships.clear();
    m_grid.collect(wider, list.m_ships);
    // Sums over neighbours then round alike, whenever the list was renewed.
    std::ranges::sort(list.m_ships);
    list.m_centre = search.centre;
    list.m_velocity = search.velocity;
    list.m_expiry = wear(search) + margin;
}

} // namespace echelon
