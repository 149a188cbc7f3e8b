#pragma once

#include "core/analysis/series.h"

#include <QCoreApplication>
#include <QFont>
#include <QImage>

namespace echelon {

/// The plots of a run: distance from station above, and a lane of states for each escort below.
/// It can be drawn on any thread.
struct PlotPicture {
    Q_DECLARE_TR_FUNCTIONS(PlotPicture)

public:
    std::shared_ptr<const Design> design;
    std::shared_ptr<const RunSeries> series;
    double seconds = 0;
    ShipId chosen;
    QSize size;
    QRectF area; ///< Of the plots. Labels go to its left, and the legend to its right.
    double pixelRatio = 1;
    QFont font;
    QColor panel; ///< Behind the labels and the legend. The plots are dark in either theme.

    QImage draw() const;

private:
    class Axis;

    double xOf(std::size_t sample) const;
    void paintDistances(QPainter& painter, const QRectF& box) const;
    void paintCurve(QPainter& painter, const Axis& axis, const ShipSeries& ship) const;
    void paintLane(QPainter& painter, const QRectF& lane, const ShipSeries& ship) const;
    void paintLegend(QPainter& painter) const;
    void paintLabel(QPainter& painter, double y, const QString& text) const;
};

} // namespace echelon
