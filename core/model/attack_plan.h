#pragma once

#include "core/base/enum_set.h"
#include "core/model/ship_spec.h"

namespace echelon {

/// The Battle Manual's attack and fleet switches.
enum class Switch : std::uint8_t {
    Aggressive,
    StandOff,
    Retreat,
    StandAtAllCosts,
    StrikeThrough,
    Ram,
    GuardBase,
    AvoidBase,
    FleetMember,
    AttackDangerous,
    AttackGround,
    FireTargetsOfEscorted,
    MovementTargetsOfEscorted,
    FireTargetsAsMovement,
    // The rest are for fighter wings.
    QuickStrike,
    PointBlank,
    ReturnHome,
};

constexpr auto enumKeys(Switch /*tag*/)
{
    return keyList("AGGRESSIVE", "STAND_OFF", "RETREAT", "STAND_AT_ALL_COSTS", "STRIKE_THROUGH", "RAM",
                   "GUARD_BASE", "AVOID_BASE", "FLEET_MEMBER", "ATTACK_DANGEROUS", "ATTACK_GROUND",
                   "FIRE_TARGETS_OF_ESCORTED", "MOVEMENT_TARGETS_OF_ESCORTED", "FIRE_TARGETS_AS_MOVEMENT",
                   "QUICK_STRIKE", "POINT_BLANK", "RETURN_HOME");
}

/// It can hold two that exclude each other, since a faulty file opens whole.
using Switches = EnumSet<Switch>;

/// Turning one on turns off any that it excludes.
void setSwitch(Switches& switches, Switch which, bool on);
/// False if two that exclude each other are both on.
bool switchesAgree(Switches switches);

/// What a ship's own pilot has been told before the battle. An empty id names no target.
struct AttackPlan {
    Switches switches{Switch::Aggressive};
    Switches wingSwitches{Switch::ReturnHome}; ///< For the fighters that it carries.
    double standOffRange = 800;                ///< su between the hulls.
    double skill = 50;                         ///< Helps in ramming, re-arming and changing target.
    bool secondWave = false;
    ShipId killTarget;
    ShipId escortTarget;
    ShipId dockTarget; ///< Where its fighters re-arm, if not aboard.
    UnknownKeys unknownKeys;

    bool operator==(const AttackPlan&) const = default;
};

inline constexpr std::array planTargets{&AttackPlan::killTarget, &AttackPlan::escortTarget,
                                        &AttackPlan::dockTarget};

/// Aggressive, but for a carrier, which stands off.
AttackPlan usualPlan(const ShipSpec& ship);

} // namespace echelon
