#pragma once

#include "core/analysis/switch_table.h"

namespace echelon {

struct WingCell {
    WingIndex wing = 0;
    Cell cell;

    bool operator==(const WingCell&) const = default;
};

struct TuningOptions {
    /// Besides swapping ships of one size and role, it may move up to a quarter of a wing's slots to a
    /// neighbouring cell, and change each spacing by up to a quarter.
    bool isFree = false;
    std::vector<WingCell> keptEmpty; ///< No slot moves into these. Slots have pins of their own.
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
    /// Hull hits in all switches, as the mean of several starts scattered inside the leashes.
    double scatteredBefore = 0;
    double scatteredAfter = 0;
};

/// Searches for a design whose switches have fewer hull hits and form sooner, and never returns one that is
/// worse in either, from the stations or from scattered starts. The result depends only on the design, which
/// must have no errors, and the options. `report` is called on the calling thread.
std::optional<Tuning> tune(const Design& design, const TuningOptions& options, const Workers& workers = {},
                           const std::function<void(const TuningProgress&)>& report = {});

/// Pins or frees the ship's slot in every wing.
void pinShip(Design& design, const ShipId& ship, bool isPinned);

} // namespace echelon
