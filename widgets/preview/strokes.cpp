#include "widgets/preview/strokes.h"

#include "core/model/geometry.h"
#include "widgets/style/theme.h"

#include <QPainter>

namespace echelon {

/// As a polygon with no more corners than the eye needs, which Qt strokes several times faster.
void drawRing(QPainter& painter, QPointF centre, double radius, QSizeF view)
{
    const int corners = static_cast<int>(std::clamp(5 * std::sqrt(radius), 12.0, 360.0));
    const Vec2 turn = unitAt(360.0 / corners);
    const double side = radius * turn.y + 2;
    const QRectF nearView = QRectF(QPointF(), view).adjusted(-side, -side, side, side);
    QPolygonF arc;
    arc.reserve(corners + 1);
    Vec2 spoke{radius, 0};
    for (int corner = 0; corner <= corners; ++corner) {
        if (const QPointF point = centre + QPointF(spoke.x, spoke.y); nearView.contains(point)) {
            arc << point;
        } else if (!arc.isEmpty()) {
            painter.drawPolyline(arc);
            arc.clear();
        }
        spoke = fromOffset({turn.x, turn.y}, spoke);
    }
    painter.drawPolyline(arc);
}

void drawCross(QPainter& painter, QPointF centre, QPointF arm)
{
    const QPointF other(-arm.y(), arm.x());
    painter.drawLine(centre - arm, centre + arm);
    painter.drawLine(centre - other, centre + other);
}

void drawBrackets(QPainter& painter, QPointF centre, double reach)
{
    painter.setPen(QPen(theme::ink, 1.5));
    for (const QPointF corner : {QPointF(-1, -1), QPointF(1, -1), QPointF(1, 1), QPointF(-1, 1)}) {
        const QPointF tip = centre + corner * reach;
        painter.drawPolyline(
            QPolygonF({tip - QPointF(corner.x() * 5, 0), tip, tip - QPointF(0, corner.y() * 5)}));
    }
}

} // namespace echelon
