#pragma once

#include "core/model/design.h"

#include <QColor>
#include <QRectF>

class QPainter;

namespace echelon {

class ShipArt;

/// The tile under a slot, or an empty cell's.
void paintTile(QPainter& painter, const QRectF& box, const Slot* slot);

/// Hull, name, role, tightness and rank, and a word if the ship will not be in the battle.
void paintSlot(QPainter& painter, const QRectF& box, const Slot& slot, const Design& design,
               const ShipArt& art);

/// The tile with its slot, or with the flagship at the centre.
void paintWingCell(QPainter& painter, const QRectF& box, const Design& design, const Wing& wing, Cell cell,
                   const ShipArt& art);

/// A wing's shape in dots.
void paintThumbnail(QPainter& painter, const QRectF& box, const Wing& wing, QColor ground);

} // namespace echelon
