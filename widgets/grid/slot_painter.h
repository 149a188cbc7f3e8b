#pragma once

#include "core/model/design.h"

#include <QRectF>

class QPainter;

namespace echelon {

class ShipArt;

/// The tile under a slot, or an empty cell's.
void paintTile(QPainter& painter, const QRectF& box, const Slot* slot);

/// Silhouette, name, tightness and rank.
void paintSlot(QPainter& painter, const QRectF& box, const Slot& slot, const Design& design,
               const ShipArt& art);

/// The flagship, in the centre cell that it holds without a slot.
void paintCommander(QPainter& painter, const QRectF& box, const ShipSpec& ship, const ShipArt& art);

/// A wing's shape in dots.
void paintThumbnail(QPainter& painter, const QRectF& box, const Wing& wing);

} // namespace echelon
