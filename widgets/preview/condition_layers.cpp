#include "core/text/battle_text.h"
#include "widgets/preview/label_writer.h"
#include "widgets/preview/layers.h"
#include "widgets/preview/strokes.h"
#include "widgets/style/ship_art.h"
#include "widgets/style/theme.h"

#include <QPainter>

namespace echelon {
namespace {

void paintGauges(QPainter& painter, const Ship& ship, QPointF centre, double radius)
{
    constexpr QColor sound{0x6f, 0xd6, 0x8f};
    constexpr QColor softFlux{0x9a, 0x7c, 0xf0};
    constexpr double badlyDamaged = 0.4;

    const int width = qRound(std::clamp(2 * radius, 14.0, 48.0));
    const QPoint corner = (centre - QPointF(width / 2.0, radius + gaugesHeight)).toPoint();
    const auto bar = [&](int row, double share, QColor colour) {
        if (const int filled = qRound(width * std::clamp(share, 0.0, 1.0)); filled > 0)
            painter.fillRect(corner.x(), corner.y() + 3 * row, filled, 2, colour);
    };
    bar(0, 1, theme::rule);
    bar(0, ship.hull, ship.hull > badlyDamaged ? sound : theme::danger);
    bar(1, 1, theme::rule);
    bar(1, ship.flux, softFlux);
    bar(1, ship.hardFlux, theme::ink);
}

void paintShieldArc(QPainter& painter, const Ship& ship, QPointF centre, double radius)
{
    constexpr int perDegree = 16; // As QPainter counts angles.

    const Defences& defences = ship.spec->defences;
    const double middle = defences.shield == ShieldType::Front ? ship.facing : bearingOf(ship.shieldHeading);
    painter.drawArc(QRectF(centre, QSizeF()).adjusted(-radius, -radius, radius, radius),
                    qRound(perDegree * (middle - defences.shieldArc / 2)),
                    qRound(perDegree * defences.shieldArc));
}

} // namespace

void Layers::paintZone(QPainter& painter, const Frame& frame)
{
    if (!frame.simulation.battle())
        return;
    painter.setPen(QPen(theme::faded(theme::accent, 0.45), 0, Qt::DashLine));
    drawRing(painter, frame.camera.toScreen({}), frame.world().settings.zoneRadius * frame.camera.scale,
             frame.camera.size);
}

void Layers::paintBases(QPainter& painter, const Frame& frame)
{
    constexpr int sides = 6;

    for (const ShipIndex ship : frame.shipsInView()) {
        if (!frame.world()[ship].isBase || !frame.world().isAlive(ship))
            continue;
        const QPointF centre = frame.centreOf(ship);
        const double radius = frame.radiusOf(ship);
        QPolygonF walls(sides);
        for (int corner = 0; corner < sides; ++corner) {
            const Vec2 spoke = unitAt(360.0 * corner / sides) * radius;
            walls[corner] = centre + QPointF(spoke.x, spoke.y);
        }
        painter.setPen(QPen(frame.colourOf(ship), 0));
        painter.setBrush(frame.colourOf(ship).darker(400));
        painter.drawConvexPolygon(walls);
        for (const QPointF corner : walls)
            painter.drawLine(corner, centre + (corner - centre) * 0.4);
        drawRing(painter, centre, radius * 0.4, frame.camera.size);
    }
}

void Layers::paintWrecks(QPainter& painter, const Frame& frame)
{
    for (const ShipIndex ship : frame.shipsInView()) {
        const Ship& wreck = frame.world()[ship];
        if (wreck.isAlive())
            continue;
        const double radius = frame.radiusOf(ship);
        frame.art.paintClass(painter, wreck.spec->size,
                             {frame.centreOf(ship), radius, frame.colourOf(ship), wreck.facing});
        painter.setPen(QPen(theme::faint, 0));
        drawCross(painter, frame.centreOf(ship), QPointF(radius, radius) * 0.4);
    }
}

void Layers::paintFlux(QPainter& painter, const Frame& frame)
{
    if (!frame.simulation.battle())
        return;
    for (const ShipIndex index : frame.shipsInView()) {
        const Ship& ship = frame.world()[index];
        if (!ship.isAlive())
            continue;
        const QPointF centre = frame.centreOf(index);
        const double radius = frame.radiusOf(index);
        if (hasGauges(ship))
            paintGauges(painter, ship, centre, radius);
        if (ship.isOverloaded()) {
            painter.setPen(QPen(theme::command, 0));
            const QPointF foot = centre + QPointF(radius + 5, 6);
            painter.drawPolyline(
                QPolygonF({foot, foot + QPointF(5, -7), foot + QPointF(0, -5), foot + QPointF(5, -12)}));
            painter.setPen(QPen(theme::command, 0, Qt::DotLine));
        } else if (ship.isShieldUp) {
            painter.setPen(QPen(theme::faded(theme::ink, 0.55), 0));
            if (const Defences& defences = ship.spec->defences;
                defences.shield != ShieldType::Phase && defences.shieldArc < 360) {
                paintShieldArc(painter, ship, centre, radius + 2);
                continue;
            }
        } else {
            continue;
        }
        drawRing(painter, centre, radius + 2, frame.camera.size);
    }
}

void Layers::paintModes(QPainter& painter, const Frame& frame)
{
    constexpr std::size_t mostModes = 150; // In a larger crowd none could be read.

    const std::vector<ShipIndex> ships = frame.shipsInView();
    if (!frame.simulation.battle() || ships.size() > mostModes)
        return;
    EnumTable<Mode, QString> names;
    LabelWriter labels(painter, frame);
    for (const ShipIndex ship : ships) {
        const CombatPilot* pilot = frame.statuses[ship].pilot;
        if (!pilot || !frame.world().isAlive(ship) || followsGroup(frame.simulation, ship))
            continue;
        QString& name = names[pilot->mode()];
        if (name.isEmpty())
            name = BattleText::name(pilot->mode());
        labels.writeAbove(frame.boxOf(ship), {{name, theme::faded(frame.colourOf(ship), 0.75)}});
    }
}

} // namespace echelon
