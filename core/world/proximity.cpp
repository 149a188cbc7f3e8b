#include "core/world/proximity.h"

namespace echelon {
namespace {

// Wider margins make longer lists that last longer. Changes of velocity wear a moving search faster.
constexpr double stillMargin = 130;       ///< su
constexpr double movingMargin = 350;      ///< su
constexpr double driftBetweenSorts = 100; ///< su

/// The least squared distance from the origin along the segment from `start` to `start + span`.
double closestSquared(Vec2 start, Vec2 span)
{
    const double spanSquared = lengthSquared(span);
    const double share = spanSquared > 0 ? std::clamp(-dot(start, span) / spanSquared, 0.0, 1.0) : 0;
    return lengthSquared(start + span * share);
}

} // namespace

void Proximity::update(std::span<const Ship> ships)
{
    m_tracked.resize(ships.size());
    // All three are squared.
    double farthest = 0;
    double sharpest = 0;
    double fastest = 0;
    bool hasChangedShips = false;
    for (std::size_t index = 0; index < ships.size(); ++index) {
        const Ship& ship = ships[index];
        Tracked& tracked = m_tracked[index];
        farthest = std::max(farthest, lengthSquared(ship.position - tracked.position));
        sharpest = std::max(sharpest, lengthSquared(ship.velocity - tracked.velocity));
        fastest = std::max(fastest, lengthSquared(ship.velocity));
        hasChangedShips |= ship.isDeployed() != tracked.isDeployed;
        tracked = {ship.position, ship.velocity, ship.isDeployed()};
    }
    m_drift += std::sqrt(farthest) + (hasChangedShips ? 2 * movingMargin : 0);
    m_velocityDrift += std::sqrt(sharpest);
    m_largestSpeed = std::sqrt(fastest);
    if (m_drift - m_driftAtSort >= driftBetweenSorts) {
        sortAlongX(ships);
        findClosePairs(ships);
    }
}

void Proximity::sortAlongX(std::span<const Ship> ships)
{
    m_alongX.clear();
    for (ShipIndex index = 0; index < std::ssize(ships); ++index) {
        if (ships[index].isDeployed()) {
            m_alongX.push_back({ships[index].position, index});
            m_largestRadius = std::max(m_largestRadius, ships[index].radius);
        }
    }
    std::ranges::sort(m_alongX, {}, [](const Sorted& entry) { return entry.position.x; });
    m_driftAtSort = m_drift;
}

void Proximity::findClosePairs(std::span<const Ship> ships)
{
    m_closePairs.clear();
    for (auto left = m_alongX.begin(); left != m_alongX.end(); ++left) {
        // Both ships may drift, toward each other, before the next sort.
        const double reach = ships[left->ship].radius + 2 * driftBetweenSorts;
        for (auto right = left + 1;
             right != m_alongX.end() && right->position.x - left->position.x < reach + m_largestRadius;
             ++right) {
            if (lengthSquared(right->position - left->position) < squared(reach + ships[right->ship].radius))
                m_closePairs.push_back(
                    {std::min(left->ship, right->ship), std::max(left->ship, right->ship)});
        }
    }
    std::ranges::sort(m_closePairs);
}

void Proximity::renew(Search search, std::span<const Ship> ships, NeighbourList& list) const
{
    const double margin = search.seconds != 0 ? movingMargin : stillMargin;
    const double reach = search.radius + margin;
    // A square around the middle of the centre's path holds every ship that could be reached.
    const Vec2 halfPath = search.velocity * (search.seconds / 2);
    const Vec2 middle = search.centre + halfPath;
    const double halfSide = reach + search.perRadius * m_largestRadius + length(halfPath) +
                            std::abs(search.seconds) * m_largestSpeed + (m_drift - m_driftAtSort);

    list.m_ships.clear();
    for (auto entry = std::ranges::partition_point(
             m_alongX, [&](const Sorted& sorted) { return sorted.position.x < middle.x - halfSide; });
         entry != m_alongX.end() && entry->position.x <= middle.x + halfSide; ++entry) {
        if (std::abs(entry->position.y - middle.y) > halfSide || entry->ship == search.searcher)
            continue;
        const Ship& ship = ships[entry->ship];
        const double gapSquared =
            closestSquared(ship.position - search.centre, (ship.velocity - search.velocity) * search.seconds);
        if (gapSquared <= squared(reach + search.perRadius * ship.radius))
            list.m_ships.push_back(entry->ship);
    }
    // Sums over neighbours then round alike, whenever the list was renewed.
    std::ranges::sort(list.m_ships);
    list.m_centre = search.centre;
    list.m_velocity = search.velocity;
    list.m_expiry = wear(search) + margin;
}

} // namespace echelon
