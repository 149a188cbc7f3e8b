#pragma once

#include "core/world/proximity.h"
#include "core/world/ship.h"

namespace echelon {

/// Every ship of a battle. The fleet comes first and in order, so a fleet index is a ShipIndex.
/// The specs must outlive the world.
struct World {
    explicit World(std::span<const ShipSpec> fleet);

    std::vector<Ship> ships;
    Proximity proximity;

    int size() const { return static_cast<int>(ships.size()); }
    const Ship& operator[](ShipIndex index) const { return ships[index]; }
    Ship& operator[](ShipIndex index) { return ships[index]; }

    bool isAlive(ShipIndex index) const { return index != noShip && ships[index].isAlive(); }
    bool isDeployed(ShipIndex index) const { return index != noShip && ships[index].isDeployed(); }

    /// Must follow any change of positions or presence, before the next search.
    void noteMovement() { proximity.update(ships); }

    /// At least the deployed ships that the search reaches, by rising index.
    std::span<const ShipIndex> near(const Search& search, NeighbourList& list) const
    {
        return proximity.find(search, ships, list);
    }
};

} // namespace echelon
