#pragma once

#include "core/world/orders.h"
#include "core/world/world.h"

namespace echelon {

/// The game's own escort order, which flies a VANILLA_ESCORT: it takes one of twelve spots on a ring
/// around the principal.
class EscortOrder {
public:
    /// Where the `rank`th such escort of a group settles when there is no threat.
    static Offset restingSpot(const Ship& ship, const Ship& principal, int rank);

    void steer(const World& world, ShipIndex index, ShipIndex principal, Orders& orders);

private:
    void pickSpot(const World& world, ShipIndex index, const Ship& principal);
    double axis(const World& world, const Ship& principal) const;

    double m_spotBearing = 0; ///< Degrees counter-clockwise from the axis.
    double m_untilPick = 0;   ///< s
    ShipIndex m_threat = noShip;
    bool m_isClosing = false;
    NeighbourList m_nearRing;
};

} // namespace echelon
