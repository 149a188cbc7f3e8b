#pragma once

#include "core/sim/recording.h"
#include "widgets/preview/camera.h"

#include <QColor>

namespace echelon {

class ShipArt;

constexpr int gaugesHeight = 9; // px above the hull

/// Only a ship that is hurt or has flux shows them.
bool hasGauges(const Ship& ship);

/// One moment of a run, with all that the layers need in order to draw it.
struct Frame {
    const Design& design; ///< With the ships that stay at home, for names.
    const Recording& recording;
    const Simulation& simulation;
    const ShipArt& art;
    Camera camera;
    ShipIndex chosen = noShip;
    std::vector<ShipIndex> selected; ///< The chosen ship, and any selected with it.
    std::vector<ShipStatus> statuses = shipStatuses(simulation);
    /// What no label may cover: the hulls, and the text that the layers have written so far.
    mutable std::vector<QRectF> occupied;

    const World& world() const { return simulation.world(); }
    QPointF centreOf(ShipIndex ship) const { return camera.toScreen(world()[ship].position); }
    /// To scale, but never too small to see.
    double radiusOf(ShipIndex ship) const;
    /// Around the hull, with its brackets and its gauges.
    QRectF boxOf(ShipIndex ship) const;
    QString nameOf(ShipIndex ship) const;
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
