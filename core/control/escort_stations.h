#pragma once

#include "core/control/binding.h"

namespace echelon {

struct EscortStations {
    Offset station; ///< From the principal.
    Offset retreat; ///< Where it withdraws to: the station, but for a BRAWLER.
};

/// For a VANILLA_ESCORT, which the mod never steers, the spot that the game's order would start it on.
EscortStations escortStations(const EscortBinding& escort, const World& world, const Rules& rules);

/// Beside the principal, square to its line of fire, on the side where the escort already is.
Vec2 flankPoint(const Ship& escort, const Ship& principal, Vec2 target);

} // namespace echelon
