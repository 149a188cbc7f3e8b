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

    /// At least the pairs of deployed ships whose collision circles overlap, sorted.
    std::span<const ShipPair> closePairs() const { return m_closePairs; }

private:
    struct Tracked {
        Vec2 position;
        Vec2 velocity;
        double radius = 0;
        bool isDeployed = false;
    };

    struct Sorted {
        Vec2 position;
        ShipIndex ship = noShip;
    };

    /// Saves a square root.
    static double atLeastLengthOf(Vec2 vector) { return std::abs(vector.x) + std::abs(vector.y); }

    /// Grows by at least as much as any ship can have gained on a search that stands still.
    double wear(const Search& search) const
    {
        return search.radius + m_drift +
               (search.seconds != 0 ? std::abs(search.seconds) * m_velocityDrift : 0);
    }

    void renew(const Search& search, NeighbourList& list) const;
    void sortAlongX();
    void findClosePairs();

    std::vector<Tracked> m_tracked;
    // No ship's position or velocity has changed by more than these since the start.
    double m_drift = 0;
    double m_velocityDrift = 0;

    std::vector<Sorted> m_alongX;
    std::vector<ShipPair> m_closePairs;
    double m_driftAtSort = 0;
    double m_largestRadius = 0;
    double m_largestSpeed = 0;
};

} // namespace echelon
