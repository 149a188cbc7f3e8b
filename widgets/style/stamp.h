#pragma once

#include <QRectF>

#include <functional>

class QPainter;

namespace echelon {

/// Paints a small picture that recurs, from a cached image if the painter is a widget's. `paint` must stay
/// within a pixel of `box`, set its own pen and brush, and depend on nothing but `look` and the box's size.
void stamp(QPainter& painter, const QRectF& box, const QString& look,
           const std::function<void(QPainter&)>& paint);

} // namespace echelon
