#pragma once

#include "core/base/enum_keys.h"

#include <cstdint>

namespace echelon {

/// The mod as players get it, or as its own description has it.
enum class RuleSet : std::uint8_t { Released, Documented };

constexpr auto enumKeys(RuleSet /*tag*/)
{
    return keyList("released", "documented");
}

/// All that differs between the rule sets.
struct Rules {
    bool avoidsClosingShips;   ///< Otherwise it reacts to ships moving apart, and pushes along the path.
    bool admiralAlwaysLeads;   ///< Otherwise only when the flagship is not deployed.
    bool classSlotsSkipGroups; ///< Otherwise they may take an escort or a principal.
    bool bindsLateArrivals;    ///< Otherwise they wait for a wing switch, and never become escorts.
    double thirdGuardBearing;  ///< Degrees from the bow.
    double guardExtraDistance; ///< su
};

constexpr EnumTable<RuleSet, Rules> rulesOf{
    {.avoidsClosingShips = false,
     .admiralAlwaysLeads = false,
     .classSlotsSkipGroups = false,
     .bindsLateArrivals = false,
     .thirdGuardBearing = 95,
     .guardExtraDistance = 140},
    {.avoidsClosingShips = true,
     .admiralAlwaysLeads = true,
     .classSlotsSkipGroups = true,
     .bindsLateArrivals = true,
     .thirdGuardBearing = 100,
     .guardExtraDistance = 0},
};

} // namespace echelon
