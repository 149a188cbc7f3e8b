#pragma once

#include "core/sim/recording.h"
#include "widgets/preview/camera.h"

#include <QColor>

namespace echelon {

class ShipArt;

/// One moment of a run, with all that the layers need in order to draw it.
struct Frame {
    const Recording& recording;
    const Simulation& simulation;
    const ShipArt& art;
    Camera camera;
    ShipIndex chosen = noShip;
    std::vector<ShipIndex> selected; ///< The chosen ship, and any selected with it.
    std::vector<ShipStatus> statuses = shipStatuses(simulation);
    /// Where the layers have put text so far, so that one does not write over another.
    mutable std::vector<QRectF> lettered;

    const World& world() const { return simulation.world(); }
    QPointF centreOf(ShipIndex ship) const { return camera.toScreen(world()[ship].position); }
    /// To scale, but never too small to see.
    double radiusOf(ShipIndex ship) const;
    /// By tightness, role or side.
    QColor colourOf(ShipIndex ship) const;
    /// Whether anything within `reach` pixels of the point is in view.
    bool shows(QPointF point, double reach) const;
    /// The deployed ships that are in view, or whose labels may be.
    std::vector<ShipIndex> shipsInView() const;
    /// noShip if there is none.
    ShipIndex shipAt(QPointF point) const;
};

} // namespace echelon
