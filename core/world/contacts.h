#pragma once

#include "core/world/world.h"

namespace echelon {

struct ShipPair {
    ShipIndex first = noShip; ///< The lower index.
    ShipIndex second = noShip;

    auto operator<=>(const ShipPair&) const = default;
};

/// Finds the living friendly ships whose collision circles overlap.
class Contacts {
public:
    void update(const World& world);

    /// Both are sorted.
    std::span<const ShipPair> touching() const { return m_touching; }
    std::span<const ShipPair> begun() const { return m_begun; }

private:
    std::vector<NeighbourList> m_neighbours;
    std::vector<ShipPair> m_touching;
    std::vector<ShipPair> m_touchingBefore;
    std::vector<ShipPair> m_begun;
};

} // namespace echelon
