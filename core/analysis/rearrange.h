#pragma once

#include "core/analysis/wing_findings.h"

namespace echelon {

/// A few moves that rid a wing of one of its wingFindings(), bring no other, and keep most of its fire.
/// It prefers swaps, short moves and more fire. The search is bounded, so it may miss some.
std::optional<fix::MoveSlots> rearrangement(const Design& design, WingIndex wing, const Cover& cover,
                                            const Finding& finding);

} // namespace echelon
