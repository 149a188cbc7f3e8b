#pragma once

#include "core/control/rule_set.h"
#include "core/model/design.h"

namespace echelon {

/// A ship at rest. The commander is at the origin, and every bow points along +y, so +x is to starboard.
struct Station {
    const ShipSpec* ship = nullptr;
    Vec2 position;
    const Slot* slot = nullptr; ///< Null for an escort, and for a commander without a slot.
    const ShipSpec* escorted = nullptr;
    bool isCommander = false;
};

constexpr Vec2 positionOf(Cell cell, Spacing spacing)
{
    return fromOffset(stationOffset(cell, spacing), {0, 1});
}

/// The deployed ships that a wing holds in place: the commander first, then the ships of its slots, then the
/// escorts of any of those. A group whose leader is off the grid goes its own way, and is left out.
/// The stations point into the design.
std::vector<Station> stationsOf(const Design& design, WingIndex wing, RuleSet rules = RuleSet::Released);

} // namespace echelon
