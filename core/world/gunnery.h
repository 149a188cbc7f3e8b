#pragma once

#include "core/world/world.h"

namespace echelon {

/// What a ship may shoot at. Each weapon takes the first target that it reaches.
struct FireOrders {
    std::span<const UnitIndex> targets;        ///< For guns and missiles.
    std::span<const UnitIndex> defenceTargets; ///< Point defence takes missiles, and then these if squadrons.
    bool holdMissiles = false;
};

/// One step of reloading and firing.
void fireWeapons(World& world, ShipIndex index, const FireOrders& orders);
void fireSquadron(World& world, UnitIndex unit, std::span<const UnitIndex> targets);

void forgetOldShots(World& world);

} // namespace echelon
