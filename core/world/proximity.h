#pragma once

#include "core/world/ship.h"

#include <span>

namespace echelon {

struct ShipPair {
    ShipIndex first = noShip; ///< The lower index.
    ShipIndex second = noShip;

    auto operator<=>(const ShipPair&) const = default;
};

/// Reaches each ship that is within `radius + perRadius × its radius` of `centre`, now or at any time
/// in the next `seconds`, with the ship and the centre both flying straight on.
struct Search {
    Vec2 centre;
    double radius = 0;
    double perRadius = 0;
    ShipIndex searcher = noShip; ///< Is never reached.
    Vec2 velocity;
    double seconds = 0; ///< Negative to look back in time.
};

/// A searcher's memory of its last answer. Use each list with one `perRadius`, `searcher` and `seconds`.
class NeighbourList {
    friend class Proximity;

    std::vector<ShipIndex> m_ships;
    Vec2 m_centre;
    Vec2 m_velocity;
    double m_expiry = -1; ///< The wear at which the list is stale, as a new one is.
};

/// Answers searches from lists that reach a margin too far, and renews a list only when ships may have
/// crossed that margin. No ship that matters is ever dropped, so results never depend on the lists.
class Proximity {
public:
    void update(std::span<const Ship> ships);

    std::span<const ShipIndex> find(const Search& search, NeighbourList& list) const
    {
        double worn = wear(search) + atLeastLengthOf(search.centre - list.m_centre);
        if (search.seconds != 0)
            worn += std::abs(search.seconds) * atLeastLengthOf(search.velocity - list.m_velocity);
        // Passing a copy keeps the search in registers while the list is fresh, which saves 5% of a drill.
        if (worn >= list.m_expiry) [[unlikely]]
            renew({{search.centre.x, search.centre.y},
                   search.radius,
                   search.perRadius,
                   search.searcher,
                   {search.velocity.x, search.velocity.y},
                   search.seconds},
                  list);
        return list.m_ships;
    }

    /// At least the pairs of ships whose collision circles or hulls overlap, sorted.
    std::span<const ShipPair> closePairs() const { return m_closePairs; }

private:
    /// A ship as of the last update.
    struct Entry {
        Vec2 position;
        Vec2 velocity;
        double radius = 0; ///< Holds its collision circle and its hull.
        double sortedX = 0;
        ShipIndex ship = noShip;
    };

    /// Grows by at least as much as any ship can have gained on a search that stands still.
    double wear(const Search& search) const
    {
        const double still = search.radius + m_drift;
        return search.seconds != 0 ? still + std::abs(search.seconds) * m_velocityDrift : still;
    }

    void renew(const Search& search, NeighbourList& list) const;
    void follow(std::span<const Ship> ships);
    void sortAndPair();

    std::vector<Entry> m_entries; ///< By `sortedX`, which was their x at the last sorting.
    std::vector<ShipPair> m_closePairs;
    double m_largestRadius = 0;
    double m_largestSpeed = 0;
    // No ship's position or velocity has changed by more than these since the start.
    double m_drift = 0;
    double m_velocityDrift = 0;
    double m_driftAtSorting = 0;
};

} // namespace echelon
