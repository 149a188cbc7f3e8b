#include "core/world/proximity.h"

#include <bit>

namespace echelon {
namespace {

// Wider margins make longer lists that last longer. Changes of velocity wear a moving search faster.
constexpr double stillMargin = 200;       ///< su
constexpr double movingMargin = 300;      ///< su
constexpr double driftBetweenSorts = 100; ///< su

/// Whether the segment from `start` to `start + span` comes within `reach` of the origin. It neither
/// divides nor branches.
bool comesWithin(Vec2 start, Vec2 span, double reach)
{
    constexpr double nudge = 1e-3; // su: gives a direction to a span of no length.

    span.x += nudge;
    const double spanSquared = lengthSquared(span);
    const double pastMiddle = std::abs(dot(start, span) + spanSquared / 2) - spanSquared / 2;
    const double pastEnd = (pastMiddle + std::abs(pastMiddle)) / 2;
    return squared(cross(start, span)) + squared(pastEnd) <= squared(reach + nudge) * spanSquared;
}

} // namespace

void Proximity::update(std::span<const Ship> ships)
{
    m_tracked.resize(ships.size());
    // All three are squared.
    double farthest = 0;
    double sharpest = 0;
    double fastest = 0;
    for (auto tracked = m_tracked.begin(); const Ship& ship : ships) {
        farthest = std::max(farthest, lengthSquared(ship.position - tracked->position));
        sharpest = std::max(sharpest, lengthSquared(ship.velocity - tracked->velocity));
        fastest = std::max(fastest, lengthSquared(ship.velocity));
        tracked->position = ship.position;
        tracked->velocity = ship.velocity;
        if (ship.isDeployed() != tracked->isDeployed) [[unlikely]] {
            tracked->isDeployed = ship.isDeployed();
            tracked->radius = ship.radius;
            // As far as this wears out every list.
            farthest = std::max(farthest, squared(2 * movingMargin));
        }
        ++tracked;
    }
    m_drift += std::sqrt(farthest);
    m_velocityDrift += std::sqrt(sharpest);
    m_largestSpeed = std::sqrt(fastest);
    if (m_drift - m_driftAtSort >= driftBetweenSorts) {
        sortAlongX();
        findClosePairs();
    }
}

void Proximity::sortAlongX()
{
    m_alongX.clear();
    for (ShipIndex index = 0; index < std::ssize(m_tracked); ++index) {
        if (const Tracked& ship = m_tracked[index]; ship.isDeployed) {
            m_alongX.push_back({ship.position, index});
            m_largestRadius = std::max(m_largestRadius, ship.radius);
        }
    }
    std::ranges::sort(m_alongX, {}, [](const Sorted& entry) { return entry.position.x; });
    m_driftAtSort = m_drift;
}

void Proximity::findClosePairs()
{
    m_closePairs.clear();
    for (auto left = m_alongX.begin(); left != m_alongX.end(); ++left) {
        // Both ships may drift, toward each other, before the next sort.
        const double reach = m_tracked[left->ship].radius + 2 * driftBetweenSorts;
        for (auto right = left + 1;
             right != m_alongX.end() && right->position.x - left->position.x < reach + m_largestRadius;
             ++right) {
            if (lengthSquared(right->position - left->position) <
                squared(reach + m_tracked[right->ship].radius))
                m_closePairs.push_back(
                    {std::min(left->ship, right->ship), std::max(left->ship, right->ship)});
        }
    }
    std::ranges::sort(m_closePairs);
}

void Proximity::renew(const Search& search, NeighbourList& list) const
{
    const double margin = search.seconds != 0 ? movingMargin : stillMargin;
    const double reach = search.radius + margin;
    // A square around the middle of the centre's path holds every ship that could be reached.
    const Vec2 halfPath = search.velocity * (search.seconds / 2);
    const Vec2 middle = search.centre + halfPath;
    const double halfSide = reach + search.perRadius * m_largestRadius + length(halfPath) +
                            std::abs(search.seconds) * m_largestSpeed + (m_drift - m_driftAtSort);

    const auto first = std::ranges::partition_point(
        m_alongX, [&](const Sorted& sorted) { return sorted.position.x < middle.x - halfSide; });

    const auto isInStrip = [&](auto entry) {
        return entry != m_alongX.end() && entry->position.x <= middle.x + halfSide;
    };
    const auto isReached = [&](const Tracked& ship) {
        return comesWithin(ship.position - search.centre, (ship.velocity - search.velocity) * search.seconds,
                           reach + search.perRadius * ship.radius);
    };

    // Which ships pass a test is past predicting, so the tests set bits rather than branch.
    list.m_ships.clear();
    for (auto entry = first; isInStrip(entry);) {
        const auto batch = entry;
        std::uint64_t inSquare = 0;
        for (int bit = 0; bit < 64 && isInStrip(entry); ++bit, ++entry)
            inSquare |= std::uint64_t{std::abs(entry->position.y - middle.y) <= halfSide} << bit;
        std::uint64_t reached = 0;
        for (; inSquare != 0; inSquare &= inSquare - 1) {
            const int bit = std::countr_zero(inSquare);
            reached |= std::uint64_t{isReached(m_tracked[batch[bit].ship])} << bit;
        }
        for (; reached != 0; reached &= reached - 1) {
            if (const ShipIndex ship = batch[std::countr_zero(reached)].ship; ship != search.searcher)
                list.m_ships.push_back(ship);
        }
    }
    // Sums over neighbours then round alike, whenever the list was renewed.
    std::ranges::sort(list.m_ships);
    list.m_centre = search.centre;
    list.m_velocity = search.velocity;
    list.m_expiry = wear(search) + margin;
}

} // namespace echelon
