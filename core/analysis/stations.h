#pragma once

#include "core/control/rule_set.h"
#include "core/model/design.h"

namespace echelon {

/// At rest every bow points along +y, so +x is to starboard.
constexpr Vec2 restingBow{0, 1};

/// A ship at rest, with the commander at the origin.
struct Station {
    const ShipSpec* ship = nullptr;
    Vec2 position;
    const Slot* slot = nullptr; ///< Null for an escort, and for a commander without a slot.
    const ShipSpec* escorted = nullptr;
    bool isCommander = false;

    double radius() const { return ship->figures.collisionRadius; }
    /// The formation steers it to its cell, and an edit of the wing can move it.
    bool isSlotShip() const { return slot && !isCommander; }
};

constexpr Vec2 positionOf(Cell cell, Spacing spacing)
{
    return fromOffset(stationOffset(cell, spacing), restingBow);
}

/// The deployed ships that a wing holds in place: the commander first, then the ships of its slots, then the
/// escorts of any of those. A group whose leader is off the grid goes its own way, and is left out.
/// The stations point into the design.
std::vector<Station> stationsOf(const Design& design, WingIndex wing, RuleSet rules = RuleSet::Released);

/// The deployed ships of one escort group, with the escorted ship first and at the origin.
std::vector<Station> stationsOf(const Design& design, const EscortGroup& group, RuleSet rules);

/// Their distance over the sum of their collision radii. Under 1, they overlap.
double roomBetween(const Station& first, const Station& second);

} // namespace echelon
