#pragma once

#include "core/control/rule_set.h"
#include "core/model/design.h"

#include <span>

namespace echelon {

/// Where an enemy comes from.
enum class AttackFrom : std::uint8_t { Front, Flank, Rear };

constexpr auto enumKeys(AttackFrom /*tag*/)
{
    return keyList("front", "flank", "rear");
}

constexpr double enemyBattleSeconds = 360;

struct Engagement {
    /// The wing to start in. None: for a run whose RunOptions::hasFormation is false.
    std::optional<WingIndex> wing;
    AttackFrom approach = AttackFrom::Front;
    RuleSet rules = RuleSet::Released;
    std::uint64_t seed = 0; ///< If not 0, it picks the flank, and moves the bearing a little.
};

/// An unnamed scenario that holds the enemies whole. They start in ranks, out of sight of the fleet, and
/// the flagship leads the fleet against them.
Scenario battleAgainst(const Design& design, std::span<const ShipSpec> enemies, const Engagement& engagement);

/// The ships that another design brings to a battle.
std::vector<ShipSpec> fleetAsEnemies(const Design& design);

/// Where each ship starts with no formation, from the middle of the front rank. The largest warships are
/// there, and carriers and missile ships are behind.
std::vector<Offset> startingRanks(std::span<const ShipSpec> ships);

} // namespace echelon
