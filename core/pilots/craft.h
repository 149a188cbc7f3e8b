#pragma once

#include "core/world/armament.h"
#include "core/world/world.h"

namespace echelon {

/// A unit's attack plan, with its names looked up. It does not change during a run.
struct Briefing {
    Switches switches;
    double standOffRange = 0; ///< su
    double skill = 0;
    bool secondWave = false;
    UnitIndex killTarget = noUnit;
    ShipIndex escorted = noShip;
    ShipIndex fleetLeader = noShip; ///< Set only in a valid fleet.
    std::vector<ShipIndex> fleetMembers;
};

/// A ship or a squadron as its own pilot sees it in one tick.
struct Craft : Body {
    Craft(const World& world, UnitIndex index);

    UnitIndex unit;
    bool isSquadron;
    double facing = 0;
    double topSpeed = 0;
    double braking = 0; ///< su/s² that it can count on in any direction.
    double damage = 0;  ///< 0 to 1
    const Armament* armament = nullptr;
    std::span<const WeaponState> weapons;
    bool isAdrift = false;
    bool isUnfit = false;
    bool isCharged = true;

    WeaponRanges ranges() const { return rangesOf(*armament, weapons, radius); }
};

} // namespace echelon
