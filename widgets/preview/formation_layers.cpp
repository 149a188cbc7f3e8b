#include "widgets/preview/layers.h"
#include "widgets/preview/strokes.h"
#include "widgets/style/stamp.h"
#include "widgets/style/theme.h"

#include <QPainter>

namespace echelon {
namespace {

/// With the formation off, only escorts are.
bool isKeptOnStation(const Frame& frame, ShipIndex ship)
{
    const ShipStatus& status = frame.statuses[ship];
    return status.station && frame.world().isAlive(ship) &&
           (!status.slotShip || frame.simulation.controller().isOn());
}

} // namespace

void Layers::paintLeashes(QPainter& painter, const Frame& frame)
{
    for (ShipIndex ship = 0; ship < frame.world().size(); ++ship) {
        const ShipStatus& status = frame.statuses[ship];
        const bool isChosen = ship == frame.chosen;
        if (!isKeptOnStation(frame, ship))
            continue;
        const QPointF centre = frame.camera.toScreen(*status.station);
        const double radius = status.leash().outer * frame.camera.scale;
        if (!frame.shows(centre, radius))
            continue;
        painter.setPen(QPen(theme::faded(frame.colourOf(ship), isChosen ? 0.8 : 0.22), 0));
        drawRing(painter, centre, radius, frame.camera.size);
        if (isChosen)
            drawRing(painter, centre, status.leash().inner * frame.camera.scale, frame.camera.size);
    }
}

void Layers::paintStations(QPainter& painter, const Frame& frame)
{
    for (ShipIndex ship = 0; ship < frame.world().size(); ++ship) {
        const ShipStatus& status = frame.statuses[ship];
        if (!isKeptOnStation(frame, ship))
            continue;
        const QPointF station = frame.camera.toScreen(*status.station);
        painter.setPen(QPen(theme::faded(frame.colourOf(ship), 0.8), 0));
        drawCross(painter, station, {3, 0});

        const bool isOnErrand = !status.slotShip && status.escort->state() != EscortState::Hold;
        if (isOnErrand || !status.keeper()->isInLeash()) {
            painter.setPen(QPen(theme::faded(frame.colourOf(ship), 0.5), 0, Qt::DashLine));
            painter.drawLine(frame.centreOf(ship),
                             isOnErrand ? frame.camera.toScreen(status.escort->destination(frame.world()))
                                        : station);
        }
    }
}

void Layers::paintHelm(QPainter& painter, const Frame& frame)
{
    if (const auto waypoint = frame.simulation.pilots().waypoint()) {
        if (const QPointF point = frame.camera.toScreen(*waypoint); frame.shows(point, 8)) {
            painter.setPen(QPen(theme::command, 0));
            drawRing(painter, point, 7, frame.camera.size);
            drawCross(painter, point, {3, 0});
        }
    }
    const ShipIndex player = frame.simulation.playerShip();
    if (const ShipIndex target = player == noShip ? noShip : frame.world()[player].target;
        frame.world().isAlive(target)) {
        const QPointF centre = frame.centreOf(target);
        const double reach = frame.radiusOf(target) * std::numbers::sqrt2 + 3;
        painter.setPen(QPen(theme::command, 0));
        painter.setBrush(Qt::NoBrush);
        painter.drawPolygon(QPolygonF({centre + QPointF(reach, 0), centre + QPointF(0, reach),
                                       centre - QPointF(reach, 0), centre - QPointF(0, reach)}));
    }
}

void Layers::paintCollisions(QPainter& painter, const Frame& frame)
{
    constexpr double lingerSteps = 20 * stepsPerSecond;
    constexpr double crossReach = 6; // px

    painter.setPen(QPen(theme::danger, 0));
    for (const ShipIndex ship : frame.shipsInView()) {
        if (frame.statuses[ship].isColliding)
            drawRing(painter, frame.centreOf(ship), frame.radiusOf(ship), frame.camera.size);
    }
    for (const Collision& collision : frame.recording.log().hullHits) {
        const double age = (frame.simulation.step() - collision.step) / lingerSteps;
        const QPointF point = frame.camera.toScreen(collision.position).toPoint();
        if (age < 0 || age >= 1 || !frame.shows(point, crossReach))
            continue;
        painter.setOpacity(1 - age);
        stamp(painter, QRectF(point, QSizeF()).adjusted(-crossReach, -crossReach, crossReach, crossReach),
              QStringLiteral("collision"), [&](QPainter& cross) {
                  cross.setPen(QPen(theme::danger, 2));
                  drawCross(cross, point, {4, 4});
              });
    }
}

} // namespace echelon
