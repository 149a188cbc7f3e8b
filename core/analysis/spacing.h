#pragma once

#include "core/analysis/cover.h"

namespace echelon {

constexpr int spacingStep = 50; ///< su
/// Any closer, and even frigates have no room to fight or to change wing.
constexpr int closestAdvisedSpacing = 500;

/// The same wing at another spacing.
Cover respaced(const Cover& cover, Spacing spacing);

/// A slot ship lies so near another ship that the mod would keep pushing it off its station.
bool isCrowded(const Cover& cover);

/// The spacings below `given`, widest first, at which the ships of every wing still keep clear of each other.
std::vector<Spacing> closerSpacings(std::span<const Cover> wings, Spacing given);

} // namespace echelon
