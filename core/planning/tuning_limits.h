#pragma once

#include "core/model/design.h"

namespace echelon {

struct WingCell {
    WingIndex wing = 0;
    Cell cell;

    bool operator==(const WingCell&) const = default;
};

/// What the tuner may do besides swapping named ships of one size within a wing, and what it may not.
struct TuningLimits {
    /// It may also move each slot to a neighbouring cell, and change each spacing by up to a quarter.
    bool isFree = false;
    std::vector<ShipId> pinnedShips;   ///< They keep their cells in every wing.
    std::vector<WingCell> pinnedCells; ///< They keep what they hold, or stay empty.
};

} // namespace echelon
