#pragma once

#include <QColor>
#include <QPointF>
#include <QSizeF>

class QPainter;

// The marks that layers are made of, each drawn the way that Qt's raster engine is quickest at.
namespace echelon {

/// Only the part that lies in a view of this size.
void drawRing(QPainter& painter, QPointF centre, double radius, QSizeF view);
void drawCross(QPainter& painter, QPointF centre, QPointF arm);
void drawBrackets(QPainter& painter, QPointF centre, double reach);

} // namespace echelon
