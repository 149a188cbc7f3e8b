#pragma once

#include "core/analysis/finding.h"
#include "core/control/rule_set.h"

#include <stop_token>

namespace echelon {

/// Flies a quarter turn of the commander to each side, from rest. None if no hulls hit, or if they still do
/// with each fix that is tried. The design must hold only deployed ships.
std::optional<Finding> turnFinding(const Design& design, WingIndex wing, RuleSet rules,
                                   const std::stop_token& stop);

/// Whether it would find a hit, but quicker. Some ship must lead the wing.
bool hitsInTurn(const Design& design, WingIndex wing, RuleSet rules, const std::stop_token& stop);

} // namespace echelon
