#pragma once

#include "core/analysis/fire_map.h"

#include <QImage>

namespace echelon {

struct Camera;

/// A map's colour for a share of its fullest fire, from 0 to 1. Each ramp grows steadily lighter, so it reads
/// without colour too.
QRgb heatColour(MapKind kind, double share);

/// What the camera sees of a map, coarser than the screen: draw it stretched over `place`.
struct HeatMap {
    QImage image;
    QRectF place;
    double fullFire = 0; ///< The damage per second of the lightest colour.
};

/// `fullFire` of 0 takes the map's own most.
HeatMap heatMap(const Cover& cover, MapKind kind, const Camera& camera, double fullFire);

} // namespace echelon
