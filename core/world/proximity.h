#pragma once

#include "core/world/ship.h"

#include <span>

namespace echelon {

/// Reaches each ship within `radius + perRadius × its radius + seconds × its speed` of `centre`.
struct Search {
    Vec2 centre;
    double radius = 0;
    double perRadius = 0;
    double seconds = 0;
};

/// A searcher's memory of its last answer. Use each list with one `perRadius` and `seconds`.
class NeighbourList {
    friend class Proximity;

    std::vector<ShipIndex> m_ships;
    Vec2 m_centre;
    double m_radius = 0;
    double m_drift = -1e30; ///< So that a new list is stale.
};

/// Answers searches from lists that reach a margin too far, and renews a list only when ships may have
/// crossed that margin. No ship that matters is ever dropped, so results never depend on the lists.
class Proximity {
public:
    void update(std::span<const Ship> ships);

    std::span<const ShipIndex> find(const Search& search, std::span<const Ship> ships,
                                    NeighbourList& list) const
    {
        const Vec2 moved = search.centre - list.m_centre;
        const double used = std::abs(moved.x) + std::abs(moved.y) + (search.radius - list.m_radius) +
                            (m_drift - list.m_drift);
        if (used >= margin)
            renew(search, ships, list);
        return list.m_ships;
    }

private:
    static constexpr double margin = 300; ///< su

    struct Tracked {
        Vec2 position;
        double speedBound = 0;
        bool isDeployed = false;
    };

    struct Sorted {
        double x = 0;
        ShipIndex ship = noShip;
    };

    void renew(const Search& search, std::span<const Ship> ships, NeighbourList& list) const;
    void sortAlongX(std::span<const Ship> ships);

    std::vector<Tracked> m_tracked;
    double m_drift = 0; ///< No ship has travelled farther than this since the start.
    std::vector<Sorted> m_alongX;
    double m_driftAtSort = 0;
    double m_largestRadius = 0;
    double m_largestSpeed = 0;
};

} // namespace echelon
