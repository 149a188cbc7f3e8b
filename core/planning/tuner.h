#pragma once

#include "core/analysis/switch_table.h"
#include "core/planning/tuning_limits.h"

namespace echelon {

struct TuningOptions {
    TuningLimits limits;
    RuleSet rules = RuleSet::Released;
    std::uint64_t seed = 1;
    double effort = 1; ///< Scales the work that the search does.
};

struct TuningProgress {
    double share = 0; ///< 0 to 1
    SwitchTotals best;
};

struct Tuning {
    Design design; ///< The given one, if nothing better was found.
    SwitchTable before;
    SwitchTable after;
};

/// Searches for a design whose switches have fewer collisions and form sooner, and never returns one
/// that is worse in either. The result depends only on the design, which must have no errors, and the
/// options. `report` is called on the calling thread.
std::optional<Tuning> tune(const Design& design, const TuningOptions& options, const Workers& workers = {},
                           const std::function<void(const TuningProgress&)>& report = {});

} // namespace echelon
