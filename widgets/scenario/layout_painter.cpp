#include "widgets/scenario/layout_painter.h"

#include "core/model/scenario_edits.h"
#include "core/text/battle_text.h"
#include "widgets/preview/frame.h"
#include "widgets/preview/label_writer.h"
#include "widgets/preview/strokes.h"
#include "widgets/scenario/scenario_editor.h"
#include "widgets/style/ship_art.h"
#include "widgets/style/theme.h"

#include <QPainter>

namespace echelon {
namespace {

void paintRoute(QPainter& painter, const Frame& frame, Vec2 start, const Route& route, QColor colour)
{
    constexpr double waypointRadius = 4; // px

    QPolygonF line{frame.camera.toScreen(start)};
    for (const Vec2 point : route.points)
        line << frame.camera.toScreen(point);
    painter.setPen(QPen(theme::faded(colour, 0.7), 0, Qt::DashLine));
    painter.drawPolyline(line);
    painter.setPen(QPen(colour, 1.5));
    painter.setBrush(theme::space);
    for (const QPointF point : line.sliced(1)) {
        if (frame.shows(point, waypointRadius))
            painter.drawEllipse(point, waypointRadius, waypointRadius);
    }
}

double markRadius(const Frame& frame, const ShipSpec& ship)
{
    return std::max(4.0, ship.figures.collisionRadius * frame.camera.scale);
}

/// Returns the box around its ships.
QRectF paintGroup(QPainter& painter, const Frame& frame, const HostileGroup& group, const Hostile* chosen)
{
    paintRoute(painter, frame, group.position, group.route, theme::danger);
    QRectF box(frame.camera.toScreen(group.position), QSizeF(1, 1));
    for (std::size_t member = 0; member < group.ships.size(); ++member) {
        const Hostile& hostile = group.ships[member];
        const QPointF centre = frame.camera.toScreen(group.startOf(member));
        const double radius = markRadius(frame, hostile.spec);
        const QRectF hull = QRectF(centre, QSizeF()).adjusted(-radius, -radius, radius, radius);
        box |= hull;
        if (!frame.shows(centre, radius))
            continue;
        frame.occupied.push_back(hull);
        frame.art.paintClass(painter, hostile.spec.size, {centre, radius, theme::danger, group.facing});
        if (&hostile == chosen)
            drawBrackets(painter, centre, radius + 4);
    }
    return box.adjusted(-6, -6, 6, 6);
}

} // namespace

void paintLayout(QPainter& painter, const Frame& frame, const Scenario& scenario, const ScenarioPart& chosen)
{
    LabelWriter labels(painter, frame);
    paintRoute(painter, frame, {}, openingRoute(scenario), theme::command);
    for (int index = 0; index < std::ssize(scenario.groups); ++index) {
        const HostileGroup& group = scenario.groups[index];
        const QRectF box = paintGroup(painter, frame, group, chosen.hostileIn(scenario));
        const QColor colour = &group == chosen.groupIn(scenario) ? theme::ink : theme::danger;
        painter.setPen(QPen(theme::faded(colour, 0.5), 0));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(box);
        const LabelWriter::Word name{BattleText::group(scenario, index), colour};
        if (!labels.writeAbove(box, {name}))
            labels.writeNear(box, {name});
    }
    for (const Base& base : scenario.bases) {
        const QPointF centre = frame.camera.toScreen(base.position);
        const double radius = markRadius(frame, base.spec) + 3;
        painter.setPen(QPen(base.isFriendly ? theme::accent : theme::danger, 0, Qt::DashLine));
        drawRing(painter, centre, radius, frame.camera.size);
        if (&base == chosen.baseIn(scenario))
            drawBrackets(painter, centre, radius + 2);
    }
}

void paintAdvice(QPainter& painter, const Frame& frame, const QString& advice)
{
    constexpr int flags = Qt::AlignRight | Qt::AlignBottom | Qt::TextWordWrap;
    constexpr int scaleBarRoom = 130; // px

    painter.setFont(theme::smallFont());
    const QRectF room = QRectF(QPointF(), frame.camera.size).adjusted(scaleBarRoom, 0, -10, -8);
    frame.occupied.push_back(painter.boundingRect(room, flags, advice).adjusted(-5, -3, 5, 3));
    painter.fillRect(frame.occupied.back(), theme::surface);
    painter.setPen(theme::command);
    painter.drawText(room, flags, advice);
}

} // namespace echelon
