#pragma once

#include "core/planning/seating.h"
#include "core/planning/suggest.h"

namespace echelon {

/// Settles all that the suggested wings share: the roster, the commander, the spacing and the escorts.
/// Returns the ships that are left for the wings, which point into the suggestion's design.
Company prepareFleet(Suggestion& suggestion, const SuggestOptions& options);

} // namespace echelon
