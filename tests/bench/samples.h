#pragma once

#include "core/model/design.h"

namespace echelon::test {

struct Sample {
    std::string name;
    const Design& design; ///< Lasts as long as the program, so that rows do not add to its memory.
};

/// `armada`: 30 ships in three wings.
Sample usualSample();
/// Nine full wings and 40 escorts, out of a fleet of 300. Nothing was tuned to it.
Sample largeSample();
/// The same out of 5,000 ships, the most that a design may hold.
Sample largestSample();
/// Its own scenario has 60 ships and 300 fighters, and lasts ten minutes.
Sample battleSample();
/// Adds fleets of 5, 15, 30 and 300 of the game's ships, in the wings that Suggest gives them, if the game's
/// data is beside the checkout. Nothing was tuned to them.
std::vector<Sample> withRealFleets(std::vector<Sample> samples);

} // namespace echelon::test
