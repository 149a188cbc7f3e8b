#pragma once

#include "core/model/attack_plan.h"

namespace echelon {

/// The Battle Manual's internal combat modes.
enum class Mode : std::uint8_t {
    StandOff,
    Flee,
    Escort,
    Idle,
    StrikeThrough,
    Ram,
    GuardBase,
    PointBlank,
    AvoidBase,
    ReturnHome,
    Drift,
};

constexpr auto enumKeys(Mode /*tag*/)
{
    return keyList("STAND_OFF", "FLEE", "ESCORT", "IDLE", "STRIKE_THROUGH", "RAM", "GUARD_BASE",
                   "POINT_BLANK", "AVOID_BASE", "RETURN_HOME", "DRIFT");
}

/// The two halves of Strike Through and of Ram.
enum class Phase : std::uint8_t { PeelOff, Chase };

/// The share of its top speed and acceleration that each mode uses.
constexpr EnumTable<Mode, Mobility> mobilityShare{
    {0.6, 1},   // Stand Off
    {1, 0.6},   // Flee
    {1, 1},     // Escort
    {0.4, 0.4}, // Idle
    {1, 0.8},   // Strike Through
    {1, 1},     // Ram
    {0.6, 1},   // Guard Base, within the base's range
    {0.8, 0.6}, // Close to Point Blank
    {1, 1},     // Avoid Base
    {1, 1},     // Return Home
    {0.4, 1},   // Drift: it idles, on what little acceleration is left.
};

/// The state of the battle, as far as it bears on the mode.
struct Circumstances {
    bool isSquadron = false;
    bool isAdrift = false;
    bool isUnfit = false; ///< Badly damaged or low on ammunition; for a squadron, with nothing left to fire.
    bool isHomeward = false;
    bool hasFleetLeader = false;
    bool hasBaseToGuard = false;
    bool hasTarget = false;
};

/// Avoid Base is not among the results: it interrupts whichever mode steers at a base.
Mode resolveMode(Switches switches, const Circumstances& now);

} // namespace echelon
