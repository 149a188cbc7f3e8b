#include "widgets/preview/layers.h"
#include "widgets/preview/strokes.h"
#include "widgets/style/theme.h"

#include <QPainter>

namespace echelon {
namespace {

QColor glowOf(Side side)
{
    return side == Side::Friendly ? QColor(0x8f, 0xdc, 0xff) : QColor(0xff, 0x9a, 0x6b);
}

/// On the screen, where y points down.
QPointF screenHeading(Vec2 velocity)
{
    const Vec2 unit = velocity == Vec2() ? Vec2{0, 1} : withLength(velocity, 1);
    return {unit.x, -unit.y};
}

} // namespace

void Layers::paintFire(QPainter& painter, const Frame& frame)
{
    constexpr double boltShare = 0.3; // Of the way to the victim.

    for (const Shot& shot : frame.world().shots) {
        const QLineF path(frame.camera.toScreen(shot.from), frame.camera.toScreen(shot.to));
        if (!frame.shows(path.center(), path.length() / 2))
            continue;
        const double age = static_cast<double>(frame.simulation.step() - shot.step) / shotSteps;
        const QColor colour = glowOf(shot.side);
        if (shot.kind == ShotKind::Beam) {
            painter.setPen(QPen(colour.lighter(125), 0));
            painter.drawLine(path);
            continue;
        }
        if (shot.kind == ShotKind::Gun) {
            painter.setPen(QPen(theme::faded(colour, 0.3), 0));
            painter.drawLine(path);
            painter.fillRect(QRect(path.p2().toPoint() - QPoint(1, 1), QSize(3, 3)), theme::command);
        }
        const double tail = std::min(age, 1.0) * (1 - boltShare);
        painter.setPen(QPen(shot.kind == ShotKind::Gun ? colour.lighter(125) : theme::faded(colour, 0.7), 0));
        painter.drawLine(path.pointAt(tail), path.pointAt(tail + boltShare));
    }
}

void Layers::paintMissiles(QPainter& painter, const Frame& frame)
{
    const double plume = std::clamp(120 * frame.camera.scale, 6.0, 30.0); // px
    for (const Missile& missile : frame.world().missiles) {
        const QPointF head = frame.camera.toScreen(missile.position);
        if (missile.fuelSeconds <= 0 || !frame.shows(head, plume))
            continue;
        painter.setPen(QPen(theme::faded(glowOf(missile.side), 0.6), 0));
        painter.drawLine(head, head - screenHeading(missile.velocity) * plume);
        painter.fillRect(QRect(head.toPoint() - QPoint(1, 1), QSize(2, 2)), Qt::white);
    }
}

void Layers::paintFighters(QPainter& painter, const Frame& frame)
{
    const double size = std::max(2.5, fighterRadius * frame.camera.scale); // px
    for (const Squadron& squadron : frame.world().squadrons) {
        if (!squadron.isFlying())
            continue;
        painter.setPen(QPen(glowOf(squadron.side), 0));
        for (int fighter = 0; fighter < squadron.fighters; ++fighter) {
            const QPointF centre = frame.camera.toScreen(squadron.positionOf(fighter));
            if (!frame.shows(centre, size))
                continue;
            const QPointF ahead = screenHeading(squadron.velocity) * size;
            const QPointF aside = QPointF(-ahead.y(), ahead.x()) * 0.7;
            const std::array chevron{centre - ahead + aside, centre + ahead, centre - ahead - aside};
            painter.drawPolyline(chevron.data(), static_cast<int>(chevron.size()));
        }
    }
}

void Layers::paintTargetLines(QPainter& painter, const Frame& frame)
{
    const World& world = frame.world();
    for (ShipIndex ship = 0; ship < world.size(); ++ship) {
        const CombatPilot* pilot = frame.statuses[ship].pilot;
        const UnitIndex target = pilot ? pilot->targets().flightTarget() : world[ship].target;
        if (!world.isAlive(ship) || target == noUnit || !world.isActive(target) ||
            !frame.shows(frame.centreOf(ship), frame.radiusOf(ship)))
            continue;
        const double opacity = ship == frame.chosen ? 0.9 : 0.25;
        painter.setPen(QPen(theme::faded(frame.colourOf(ship), opacity), 0, Qt::DotLine));
        painter.drawLine(frame.centreOf(ship), frame.camera.toScreen(world.body(target).position));
    }
}

} // namespace echelon
