#pragma once

#include "core/base/enum_keys.h"

#include <cstdint>

namespace echelon {

class Simulation;

/// The same for every tightness, so that they can be compared. It is the widest slack that the mod gives.
constexpr double offStationDistance = 500; ///< su

/// What is measured of a battle. All but EnemyLostDp are of the player's fleet.
enum class BattleMeasure : std::uint8_t {
    LostDp,
    EnemyLostDp,
    GunsBearing, ///< Seconds in which the mean gun had a ship to fire at. Guns are weighed by damage.
    FireHeld,    ///< Of the time in which a gun bore on a ship, the share in which a friend was in the line.
    SupportDamage, ///< The hitpoints that carriers and missile ships lost.
    OffStation,    ///< The share of the fighting that slot ships spent beyond offStationDistance.
};

constexpr auto enumKeys(BattleMeasure /*tag*/)
{
    return keyList("lostDp", "enemyLostDp", "gunsBearing", "fireHeld", "supportDamage", "offStation");
}

struct BattleReport {
    EnumTable<BattleMeasure, double> figures;
    double seconds = 0;
    double dp = 0; ///< At the start.
    double enemyDp = 0;

    bool operator==(const BattleReport&) const = default;

    /// The enemy's losses less the player's, in DP. Formations are compared by this.
    double margin() const { return figures[BattleMeasure::EnemyLostDp] - figures[BattleMeasure::LostDp]; }
};

/// Of the run up to this moment. It is all zeros if the run is no battle.
BattleReport reportOf(const Simulation& simulation);

} // namespace echelon
