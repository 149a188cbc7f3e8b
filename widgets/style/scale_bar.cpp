#include "widgets/style/scale_bar.h"

#include "widgets/style/theme.h"

#include <QCoreApplication>
#include <QPainter>

namespace echelon {

double roundLength(double least)
{
    const double power = std::pow(10, std::floor(std::log10(least)));
    for (const int multiple : {1, 2, 5}) {
        if (multiple * power >= least)
            return multiple * power;
    }
    return 10 * power;
}

void paintScaleBar(QPainter& painter, QPointF topLeft, double scale)
{
    constexpr double shortest = 36; // px

    const double span = roundLength(shortest / scale);
    const QPointF start = topLeft.toPoint() + QPointF(0.5, 3.5);
    const QPointF end = start + QPointF(std::round(span * scale), 0);
    const QPointF tick(0, -3);
    painter.setPen(theme::faint);
    painter.setFont(theme::smallFont());
    painter.drawPolyline(QPolygonF({start + tick, start, end, end + tick}));
    painter.drawText(start + QPointF(0, painter.fontMetrics().ascent() + 2),
                     QCoreApplication::translate("ScaleBar", "%1 su").arg(span));
}

} // namespace echelon
