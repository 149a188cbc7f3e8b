#pragma once

#include "core/sim/ship_status.h"

#include <QRectF>

namespace echelon {

/// Which part of the world a view of some size shows.
struct Camera {
    Vec2 centre;
    double scale = 0.1; ///< Pixels per su.
    QSizeF size;

    QPointF toScreen(Vec2 point) const
    {
        return {size.width() / 2 + (point.x - centre.x) * scale,
                size.height() / 2 - (point.y - centre.y) * scale};
    }

    Vec2 toWorld(QPointF point) const
    {
        return centre + Vec2{point.x() - size.width() / 2, size.height() / 2 - point.y()} * (1 / scale);
    }

    /// Keeps the world still under `anchor`.
    void zoom(double factor, QPointF anchor);
    /// Goes this share of the way to `goal`.
    void approach(const Camera& goal, double share);
};

/// Shows all of `bounds`, which are in su.
Camera cameraOver(const QRectF& bounds, QSizeF size);
/// Shows the fleet, its stations, and the hostiles that are near it.
Camera fittedCamera(const Simulation& simulation, QSizeF size);

} // namespace echelon
