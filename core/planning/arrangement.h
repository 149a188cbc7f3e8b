#pragma once

#include "core/model/design.h"
#include "core/world/ship.h"

namespace echelon {

/// Where one slot is, and who flies it.
struct Posting {
    Cell cell;
    ShipIndex ship = noShip; ///< In the design's fleet.
    Tightness tightness = Tightness::Defend;

    auto operator<=>(const Posting&) const = default;
};

/// All that a search varies in a design. Each wing's postings are parallel to its slots in that design.
struct Arrangement {
    Spacing spacing;
    std::array<std::vector<Posting>, wingCount> wings;

    bool operator==(const Arrangement&) const = default;
};

} // namespace echelon
