#pragma once

#include "core/model/design.h"

namespace echelon {

/// Scenarios that are built to fit any design.
enum class Manoeuvre : std::uint8_t {
    Cruise,
    Turn,
    WingCycle,
    Contact,
    Skirmish,
    Ambush,
    CarrierStrike,
    BaseDefence
};

constexpr auto enumKeys(Manoeuvre /*tag*/)
{
    return keyList("cruise", "turn", "wing-cycle", "contact", "skirmish", "ambush", "carrier-strike",
                   "base-defence");
}

/// A speed that leaves the slowest ship of the wing some room to catch up.
double fleetPace(const Design& design, WingIndex wing);

/// It is named by its key. Pass it to addScenario() to make it the start of one's own.
Scenario manoeuvreFor(const Design& design, Manoeuvre manoeuvre, WingIndex startWing);

constexpr double drillSeconds = 300;

/// The commander rests while the wing key is pressed in the first step.
Scenario switchDrill(WingIndex from, WingIndex to);

} // namespace echelon
