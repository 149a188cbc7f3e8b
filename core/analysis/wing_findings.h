#pragma once

#include "core/analysis/cover.h"
#include "core/analysis/finding.h"

// The findings that follow from where a wing's ships lie. They come without wing or fix, and take a few
// microseconds, so that a search can ask for those of every layout that it tries.
namespace echelon {

/// At most one of each kind.
std::vector<Finding> wingFindings(const Cover& cover);

/// True if `after` has a kind of finding that `before` lacks, or one that names more ships.
bool hasNewFinding(std::span<const Finding> before, std::span<const Finding> after);

} // namespace echelon
