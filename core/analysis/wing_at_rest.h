#pragma once

#include "core/analysis/finding.h"
#include "core/sim/ship_status.h"

namespace echelon {

/// A fleet at rest on the stations of one wing, as a battle that starts in that wing finds it.
class WingAtRest {
public:
    WingAtRest(const Design& design, WingIndex wing, RuleSet rules);

    WingIndex wing() const { return m_wing; }
    const Design& design() const { return m_start.design(); }
    const World& world() const { return m_start.world(); }
    const Controller& controller() const { return m_start.controller(); }
    std::vector<ShipStatus> statuses() const { return shipStatuses(m_start); }
    const ShipId& idOf(ShipIndex ship) const { return world()[ship].spec->id; }

    /// The pairs whose hulls overlap, deepest first.
    std::vector<ShipPair> overlaps() const;
    /// The run that starts from here, with the player doing `action`, so many seconds in.
    Moment moment(double seconds = 0, const std::optional<PlayerAction>& action = {}) const;
    /// Moves the ship's slot to the nearest free cell that is clear of other hulls and that `suits` it.
    std::optional<Fix> moveToFreeCell(const SlotShip& slotShip,
                                      const std::function<bool(Offset)>& suits = {}) const;

private:
    WingIndex m_wing;
    Simulation m_start;
};

} // namespace echelon
