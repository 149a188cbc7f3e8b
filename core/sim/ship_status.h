#pragma once

#include "core/sim/simulation.h"

namespace echelon {

/// A ship's part in the formation at one moment. It points into the simulation.
struct ShipStatus {
    const Slot* slot = nullptr;         ///< The slot that it is bound to, whether steered or not.
    const SlotShip* slotShip = nullptr; ///< Set if the formation steers it.
    const Escort* escort = nullptr;
    const CombatPilot* pilot = nullptr; ///< Set while its own pilot steers it in a battle.
    std::optional<Vec2> station;
    bool isColliding = false;

    /// Null unless the mod keeps it on a station. An escort that a class slot took has two: this is
    /// the slot's.
    const StationKeeper* keeper() const;
    Leash leash() const;
};

/// By ShipIndex.
std::vector<ShipStatus> shipStatuses(const Simulation& simulation);

} // namespace echelon
