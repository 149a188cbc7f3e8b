#pragma once

#include "core/model/design.h"
#include "core/pilots/craft.h"

namespace echelon {

/// What a run reads and never changes. Ships and pilots point into it, so it must stay where it is.
struct OrderOfBattle {
    /// Brings the scenario within its limits.
    OrderOfBattle(Design deployed, const Scenario& asWritten);
    OrderOfBattle(const OrderOfBattle&) = delete;
    OrderOfBattle& operator=(const OrderOfBattle&) = delete;

    Design design;
    Scenario scenario;
    /// The start, but for the fleet's positions.
    World world;
    std::vector<Briefing> briefings; ///< By UnitIndex. Empty if there is no battle.
    std::vector<Armament> armaments; ///< The same.
    bool hasBonuses = false;         ///< Some ship has a nav rating or an Escort Package.
};

} // namespace echelon
