#pragma once

#include "core/world/ship_grid.h"

namespace echelon {

struct ShipPair {
    ShipIndex first = noShip; ///< The lower index.
    ShipIndex second = noShip;

    auto operator<=>(const ShipPair&) const = default;
};

/// A searcher's memory of its last answer. Use each list with one `perRadius`, `searcher` and `seconds`.
class NeighbourList {
public:
    NeighbourList() = default;
    /// A copy starts afresh. Most are in a recording's checkpoints, and are never asked.
    NeighbourList(const NeighbourList& /*other*/) noexcept {}
    NeighbourList& operator=(const NeighbourList& /*other*/) noexcept // NOLINT(cert-oop54-cpp)
    {
        m_expiry = -1;
        return *this;
    }

private:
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
        // Copied by its fields, the search need not be put in memory unless it is used.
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
    /// Grows by at least as much as any ship can have gained on a search that stands still.
    double wear(const Search& search) const
    {
        const double still = search.radius + m_drift;
        return search.seconds != 0 ? still + std::abs(search.seconds) * m_velocityDrift : still;
    }

    void renew(const Search& search, NeighbourList& list) const;
    void regroup(std::span<const Ship> ships);

    ShipGrid m_grid;
    // No ship's position or velocity has changed by more than these since the start.
    double m_drift = 0;
    double m_velocityDrift = 0;

    std::vector<ShipIndex> m_alongX;
    std::vector<ShipPair> m_closePairs;
    double m_driftAtRegroup = 0;
};

} // namespace echelon
