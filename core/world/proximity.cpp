#include "core/world/proximity.h"

namespace echelon {

void Proximity::update(std::span<const Ship> ships)
{
    // Room above the top speed, so that rounding or a nudge does not renew every list.
    constexpr double speedHeadroom = 1.05;

    m_tracked.resize(ships.size());
    double farthestSquared = 0;
    bool outgrown = false;
    for (std::size_t index = 0; index < ships.size(); ++index) {
        const Ship& ship = ships[index];
        Tracked& tracked = m_tracked[index];
        farthestSquared = std::max(farthestSquared, lengthSquared(ship.position - tracked.position));
        tracked.position = ship.position;
        if (lengthSquared(ship.velocity) > squared(tracked.speedBound) ||
            ship.isDeployed() != tracked.isDeployed) {
            tracked.speedBound = speedHeadroom * std::max(length(ship.velocity), ship.topSpeed);
            tracked.isDeployed = ship.isDeployed();
            outgrown = true;
        }
    }
    m_drift += std::sqrt(farthestSquared) + (outgrown ? margin : 0);
    if (outgrown || m_drift - m_driftAtSort >= margin)
        sortAlongX(ships);
}

void Proximity::sortAlongX(std::span<const Ship> ships)
{
    m_alongX.clear();
    for (ShipIndex index = 0; index < std::ssize(ships); ++index) {
        if (!ships[index].isDeployed())
            continue;
        m_alongX.push_back({ships[index].position.x, index});
        m_largestRadius = std::max(m_largestRadius, ships[index].radius);
        m_largestSpeed = std::max(m_largestSpeed, m_tracked[index].speedBound);
    }
    std::ranges::sort(m_alongX, {}, &Sorted::x);
    m_driftAtSort = m_drift;
}

void Proximity::renew(const Search& search, std::span<const Ship> ships, NeighbourList& list) const
{
    const auto reach = [&](double radius, double speed) {
        return search.radius + margin + search.perRadius * radius + search.seconds * speed;
    };
    const double halfWidth = reach(m_largestRadius, m_largestSpeed) + (m_drift - m_driftAtSort);

    list.m_ships.clear();
    for (auto entry = std::ranges::lower_bound(m_alongX, search.centre.x - halfWidth, {}, &Sorted::x);
         entry != m_alongX.end() && entry->x <= search.centre.x + halfWidth; ++entry) {
        const Ship& ship = ships[entry->ship];
        const double limit = reach(ship.radius, m_tracked[entry->ship].speedBound);
        if (lengthSquared(ship.position - search.centre) <= squared(limit))
            list.m_ships.push_back(entry->ship);
    }
    // Sums over neighbours then round alike, whenever the list was renewed.
    std::ranges::sort(list.m_ships);
    list.m_centre = search.centre;
    list.m_radius = search.radius;
    list.m_drift = m_drift;
}

} // namespace echelon
