#pragma once

#include <QPointF>

class QPainter;

namespace echelon {

/// The least of 1, 2, 5, 10, 20… that is at least `least`.
double roundLength(double least);

/// A bar of a round length with its figure below. `scale` is in pixels per su.
void paintScaleBar(QPainter& painter, QPointF topLeft, double scale);

} // namespace echelon
