#pragma once

#include "core/planning/suggest.h"

namespace echelon {

/// Reads the wing's figures and reasons off the wing as it stands, so that none is claimed that does not
/// hold.
SuggestedWing describeWing(const Design& design, WingIndex wing, Shape shape, bool sheltersCommander,
                           RuleSet rules);

} // namespace echelon
