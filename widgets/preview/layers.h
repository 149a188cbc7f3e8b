#pragma once

#include "widgets/preview/frame.h"

#include <QCoreApplication>

#include <functional>

class QPainter;

namespace echelon {

/// One kind of thing in the preview, drawn for all ships at once and in the view's pixels.
struct Layer {
    QByteArray id;
    QString name; ///< Empty if it cannot be turned off.
    std::function<void(QPainter&, const Frame&)> paint;
    bool isOnAtFirst = true;
};

class Layers {
    Q_DECLARE_TR_FUNCTIONS(Layers)

public:
    /// From the bottom up.
    static std::vector<Layer> all();

private:
    // backdrop_layers.cpp
    static void paintGrid(QPainter& painter, const Frame& frame);
    static void paintCaption(QPainter& painter, const Frame& frame);

    // condition_layers.cpp
    static void paintZone(QPainter& painter, const Frame& frame);
    static void paintBases(QPainter& painter, const Frame& frame);
    static void paintWrecks(QPainter& painter, const Frame& frame);
    static void paintFlux(QPainter& painter, const Frame& frame);
    static void paintModes(QPainter& painter, const Frame& frame);

    // weapon_layers.cpp
    static void paintFire(QPainter& painter, const Frame& frame);
    static void paintMissiles(QPainter& painter, const Frame& frame);
    static void paintFighters(QPainter& painter, const Frame& frame);
    static void paintTargetLines(QPainter& painter, const Frame& frame);

    // formation_layers.cpp
    static void paintLeashes(QPainter& painter, const Frame& frame);
    static void paintStations(QPainter& painter, const Frame& frame);
    static void paintHelm(QPainter& painter, const Frame& frame);
    static void paintCollisions(QPainter& painter, const Frame& frame);

    // ship_layers.cpp
    static void paintTrails(QPainter& painter, const Frame& frame);
    static void paintHulls(QPainter& painter, const Frame& frame);
    static void paintLabels(QPainter& painter, const Frame& frame);
    static QString noteOn(const ShipStatus& status);
};

} // namespace echelon
