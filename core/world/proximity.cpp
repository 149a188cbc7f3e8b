#include "core/world/proximity.h"

#include "core/world/line_of_fire.h"

namespace echelon {
namespace {

// Wider margins make longer lists that last longer. Changes of velocity wear a moving search faster.
constexpr double stillMargin = 200;          ///< su
constexpr double movingMargin = 300;         ///< su
constexpr double driftBetweenSortings = 100; ///< su
constexpr double roomForRounding = 1;        ///< su

} // namespace

void Proximity::update(std::span<const Ship> ships)
{
    if (m_entries.size() != ships.size()) {
        m_entries.clear();
        for (const Ship& ship : ships) {
            m_entries.push_back({.position = ship.position,
                                 .radius = std::max(ship.radius, ship.hullRadius),
                                 .ship = static_cast<ShipIndex>(m_entries.size())});
            m_largestRadius = std::max(m_largestRadius, m_entries.back().radius);
        }
        m_drift += 2 * movingMargin; // Wears out every list.
    }
    follow(ships);
    if (m_drift - m_driftAtSorting >= driftBetweenSortings)
        sortAndPair();
}

void Proximity::follow(std::span<const Ship> ships)
{
    // All three are squares.
    double farthest = 0;
    double sharpest = 0;
    double fastest = 0;
    for (Entry& entry : m_entries) {
        const Ship& ship = ships[entry.ship];
        farthest = std::max(farthest, lengthSquared(ship.position - entry.position));
        sharpest = std::max(sharpest, lengthSquared(ship.velocity - entry.velocity));
        fastest = std::max(fastest, lengthSquared(ship.velocity));
        entry.position = ship.position;
        entry.velocity = ship.velocity;
    }
    m_drift += std::sqrt(farthest);
    m_velocityDrift += std::sqrt(sharpest);
    m_largestSpeed = std::sqrt(fastest);
}

void Proximity::sortAndPair()
{
    m_driftAtSorting = m_drift;
    for (Entry& entry : m_entries)
        entry.sortedX = entry.position.x;
    std::ranges::sort(m_entries, {}, &Entry::sortedX);

    m_closePairs.clear();
    for (auto left = m_entries.begin(); left != m_entries.end(); ++left) {
        // Both ships may drift, toward each other, before the next sorting.
        const double reach = left->radius + 2 * driftBetweenSortings + roomForRounding;
        const double end = left->sortedX + reach + m_largestRadius;
        for (auto right = left + 1; right != m_entries.end() && right->sortedX < end; ++right) {
            if (lengthSquared(right->position - left->position) < squared(reach + right->radius))
                m_closePairs.push_back(
                    {std::min(left->ship, right->ship), std::max(left->ship, right->ship)});
        }
    }
    std::ranges::sort(m_closePairs);
}

void Proximity::renew(const Search& search, NeighbourList& list) const
{
    const double margin = search.seconds != 0 ? movingMargin : stillMargin;
    const double radius = search.radius + margin + roomForRounding;
    // A band around the centre's path holds every ship that could be reached.
    const double halfPath = search.velocity.x * search.seconds / 2;
    const double middle = search.centre.x + halfPath;
    const double halfWidth = std::abs(halfPath) + radius + search.perRadius * m_largestRadius +
                             std::abs(search.seconds) * m_largestSpeed + driftBetweenSortings;

    list.m_ships.clear();
    auto entry = std::ranges::lower_bound(m_entries, middle - halfWidth, {}, &Entry::sortedX);
    for (; entry != m_entries.end() && entry->sortedX <= middle + halfWidth; ++entry) {
        // A circle around the ship's path, as the centre sees it, rules most ships out.
        const Vec2 half = (entry->velocity - search.velocity) * (search.seconds / 2);
        const Vec2 halfway = entry->position + half - search.centre;
        const double reach = radius + search.perRadius * entry->radius;
        if (lengthSquared(halfway) < squared(reach + atLeastLengthOf(half)) &&
            entry->ship != search.searcher && passesWithin(halfway - half, halfway + half, {}, reach))
            list.m_ships.push_back(entry->ship);
    }
    // Sums over neighbours then round alike, whenever the list was renewed.
    std::ranges::sort(list.m_ships);
    list.m_centre = search.centre;
    list.m_velocity = search.velocity;
    list.m_expiry = wear(search) + margin;
}

} // namespace echelon
