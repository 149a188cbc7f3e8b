#pragma once

#include "core/model/ship_spec.h"

#include <QColor>
#include <QIcon>
#include <QPolygonF>

namespace echelon {

/// Where and how a hull is drawn, in the painter's units.
struct HullPose {
    QPointF centre;
    double radius = 0;
    QColor colour;
    double facing = 90; ///< As in the world: 90° is up.
};

/// Draws ships, alike in every panel.
class ShipArt {
public:
    ShipArt();

    void paintShip(QPainter& painter, const ShipSpec& ship, const HullPose& pose) const;
    /// An empty outline, for a slot that any ship of the size may fill.
    void paintClass(QPainter& painter, HullSize size, const HullPose& pose) const;

    /// Where hulls are not to scale, the share of the room that one of this size takes.
    static double shareOfRoom(HullSize size);

    /// These must not outlive the art.
    QIcon shipIcon(const ShipSpec& ship, QColor colour) const;
    QIcon classIcon(HullSize size, QColor colour) const;

private:
    EnumTable<HullSize, QPolygonF> m_outlines;
};

} // namespace echelon
