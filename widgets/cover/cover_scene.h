#pragma once

#include "widgets/cover/heat_map.h"
#include "widgets/cover/live_cover.h"
#include "widgets/preview/camera.h"

#include <QCoreApplication>

class QPainter;

namespace echelon {

class ShipArt;

/// One frame of the cover display: the map, and the side column with the rose and the figures.
struct CoverScene {
    const WingCover& shown;
    const WingCover* before; ///< Set while a draft is shown.
    QString title;
    const ShipArt& art;
    Camera camera;
    QRectF side;
    MapKind kind;
    const HeatMap& map;
    double mostFire;              ///< At the rim of the rose.
    StationIndex chosen;          ///< Its ranges and arcs are drawn.
    std::optional<Vec2> point;    ///< Pointed at.
    std::optional<int> roseIndex; ///< Set if the point is where that bearing's enemy stops.

    const Cover& cover() const { return shown.cover; }
};

class CoverPainter {
    Q_DECLARE_TR_FUNCTIONS(CoverPainter)

public:
    static void paintMap(QPainter& painter, const CoverScene& scene);
    static void paintSide(QPainter& painter, const CoverScene& scene);
    /// The square that the rose takes of the side column.
    static QRectF roseBox(const QRectF& side);
    /// Who fires at the point, and who is blocked. Empty if nothing is pointed at.
    static QStringList readout(const CoverScene& scene);

private:
    static void paintReadout(QPainter& painter, const CoverScene& scene);
    static double paintFigures(QPainter& painter, const CoverScene& scene, double top);
    static double paintChosenShip(QPainter& painter, const CoverScene& scene, double top);
    static void paintLegend(QPainter& painter, const CoverScene& scene, double top);
};

/// The colour of a bearing: whether the ship that is met first there can take it.
QColor colourOfApproach(const Cover& cover, const Approach& approach);

} // namespace echelon
