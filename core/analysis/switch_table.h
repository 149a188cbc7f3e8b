#pragma once

#include "core/analysis/drill.h"
#include "core/base/workers.h"

#include <span>

namespace echelon {

struct SwitchTotals {
    int collisions = 0; ///< Of collision circles.
    int hullHits = 0;
    int nearMisses = 0;
    double meanSeconds = 0; ///< To form. A switch that never forms counts as the whole drill.
    int neverFormed = 0;

    bool operator==(const SwitchTotals&) const = default;

    bool isNoWorseThan(const SwitchTotals& other) const;
};

struct SwitchTable {
    std::vector<DrillResult> drills;

    bool operator==(const SwitchTable&) const = default;

    /// Null if that switch was not flown.
    const DrillResult* find(WingPair wings) const;
    SwitchTotals totals() const;
};

/// Flies the drill of every ordered pair of wings.
std::optional<SwitchTable> measureSwitches(const Design& design, RuleSet rules, const Workers& workers = {});
/// Drills in `known` are taken from there.
std::optional<SwitchTable> measureSwitches(const Design& design, std::span<const WingPair> pairs,
                                           RuleSet rules, const Workers& workers = {},
                                           const SwitchTable& known = {});

} // namespace echelon
