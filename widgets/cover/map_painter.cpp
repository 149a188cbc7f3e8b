#include "core/text/cover_text.h"
#include "widgets/cover/cover_scene.h"
#include "widgets/preview/label_writer.h"
#include "widgets/preview/strokes.h"
#include "widgets/style/scale_bar.h"
#include "widgets/style/ship_art.h"
#include "widgets/style/theme.h"

#include <QPainter>
#include <QPainterPath>

namespace echelon {
namespace {

QPointF centreOf(const CoverScene& scene, StationIndex ship)
{
    return scene.camera.toScreen(scene.cover().stations()[ship].position);
}

QRectF boxOf(const CoverScene& scene, StationIndex ship)
{
    constexpr double smallest = 4; // px
    const double radius = std::max(smallest, scene.cover().stations()[ship].radius() * scene.camera.scale);
    return {centreOf(scene, ship) - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius)};
}

/// What blocks fire.
QRectF shieldBoxOf(const CoverScene& scene, StationIndex ship)
{
    const double radius = shieldRadiusOf(scene.cover().ship(ship)) * scene.camera.scale;
    return {centreOf(scene, ship) - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius)};
}

/// They also give the hulls a dark ground, whatever the map.
void paintShields(QPainter& painter, const CoverScene& scene)
{
    painter.setBrush(theme::faded(theme::space, 0.75));
    painter.setPen(QPen(theme::faded(theme::ink, 0.25), 0));
    for (StationIndex ship = 0; ship < scene.cover().size(); ++ship)
        painter.drawEllipse(shieldBoxOf(scene, ship));
}

QColor colourOfStation(const Station& station)
{
    return station.isCommander ? theme::command : theme::colourOf(combatRoleOf(*station.ship));
}

void writeName(LabelWriter& labels, const Station& station, const QRectF& hull, const QString& text)
{
    // Neighbours in a row take turns above and below, which leaves each label twice the width.
    const bool goesAbove = station.isSlotShip() && station.slot->cell.col % 2 == 0;
    const LabelWriter::Word name{text, theme::ink};
    for (const double gap : {0, 6, 12}) {
        const QRectF box = hull.adjusted(0, -gap, 0, gap);
        if ((goesAbove && labels.writeAbove(box, {name})) || labels.writeNear(box, {name}))
            return;
    }
}

void paintCells(QPainter& painter, const CoverScene& scene)
{
    for (const Cell cell : allCells) {
        const QPoint point = scene.camera.toScreen(positionOf(cell, scene.shown.design->spacing)).toPoint();
        painter.fillRect(QRect(point - QPoint(1, 1), QSize(2, 2)), theme::faded(theme::ink, 0.22));
    }
}

/// Through the places where the rose's enemies stop.
void paintFightingLine(QPainter& painter, const CoverScene& scene)
{
    QPolygonF line;
    for (int bearing = 0; bearing < 360; bearing += 2)
        line << scene.camera.toScreen(scene.cover().meet(bearing).point);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(theme::faded(theme::ink, 0.3), 0));
    painter.drawPolygon(line);
    painter.setPen(Qt::NoPen);
    for (const Approach& approach : scene.cover().rose()) {
        painter.setBrush(colourOfApproach(scene.cover(), approach));
        painter.drawEllipse(scene.camera.toScreen(approach.point), 2.0, 2.0);
    }
}

void paintMount(QPainter& painter, const CoverScene& scene, const Mount& mount, Vec2 position, QColor colour)
{
    const QPointF muzzle = scene.camera.toScreen(position + fromHullAxes(mount.weapon->place, restingBow));
    const double radius = mount.range * scene.camera.scale;
    const QRectF circle(muzzle - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius));
    painter.setPen(QPen(theme::faded(colour, mount.isGuided ? 0.35 : 0.7), 0));
    if (mount.isGuided || mount.weapon->arc >= 360) {
        drawRing(painter, muzzle, radius, scene.camera.size);
        return;
    }
    QPainterPath wedge(muzzle);
    wedge.arcTo(circle, 90 + mount.weapon->angle - mount.weapon->arc / 2, mount.weapon->arc);
    wedge.closeSubpath();
    painter.drawPath(wedge);
}

void paintArcs(QPainter& painter, const CoverScene& scene)
{
    const Battery& battery = scene.cover().battery(scene.chosen);
    const bool isPointDefence = scene.kind == MapKind::PointDefence;
    painter.setBrush(Qt::NoBrush);
    for (const Mount& mount : isPointDefence ? battery.pointDefence() : battery.weapons()) {
        const bool isMissile = mount.weapon->type == WeaponType::Missile;
        paintMount(painter, scene, mount, scene.cover().stations()[scene.chosen].position,
                   isMissile ? theme::colourOf(CombatRole::MissileSupport) : theme::ink);
    }
    drawBrackets(painter, centreOf(scene, scene.chosen), boxOf(scene, scene.chosen).width() / 2 + 3);
}

void paintLinesOfFire(QPainter& painter, const CoverScene& scene)
{
    const QPointF target = scene.camera.toScreen(*scene.point);
    if (scene.roseIndex) {
        const Vec2 outward = directionOf(*scene.roseIndex * roseStep);
        painter.setPen(QPen(theme::danger, 1, Qt::DotLine));
        painter.drawLine(target, target + QPointF(outward.x, -outward.y) * scene.camera.size.width());
    }
    const std::vector<ShipFire> ships = scene.cover().whoFiresAt(*scene.point);
    for (const ShipFire& each : ships) {
        const QPointF from = centreOf(scene, each.ship);
        if (each.blocker == noStation) {
            const double share = each.fire.delivered / ships.front().fire.delivered;
            painter.setPen(QPen(theme::faded(theme::command, 0.35 + 0.6 * share), 0.8 + 1.2 * share));
            painter.drawLine(from, target);
            continue;
        }
        QLineF line(from, target);
        line.setLength(QLineF(from, centreOf(scene, each.blocker)).length() -
                       shieldBoxOf(scene, each.blocker).width() / 2);
        painter.setPen(QPen(theme::danger, 1.5));
        painter.drawLine(line);
        drawCross(painter, line.p2(), {3, 3});
    }
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(theme::ink, 1.2));
    painter.drawEllipse(target, 4.0, 4.0);
}

} // namespace

QColor colourOfApproach(const Cover& cover, const Approach& approach)
{
    const bool isSoft =
        approach.metFirst != noStation && staysBack(combatRoleOf(cover.ship(approach.metFirst)));
    return isSoft ? theme::command : theme::accent;
}

void CoverPainter::paintMap(QPainter& painter, const CoverScene& scene)
{
    const QRectF view(QPointF(), scene.camera.size);
    const Cover& cover = scene.cover();
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(scene.map.place, scene.map.image);
    paintCells(painter, scene);
    paintScaleBar(painter, {10, view.height() - 28}, scene.camera.scale);
    painter.setRenderHint(QPainter::Antialiasing);
    if (scene.kind == MapKind::Fire)
        paintFightingLine(painter, scene);
    paintShields(painter, scene);
    if (scene.chosen != noStation)
        paintArcs(painter, scene);
    if (scene.point && scene.kind == MapKind::Fire)
        paintLinesOfFire(painter, scene);

    painter.setFont(QFont());
    std::vector<QRectF> occupied{{0, 0, view.width(), painter.fontMetrics().height() + 9.0},
                                 {0, view.height() - 34, 130, 34}};
    painter.setPen(theme::ink);
    painter.drawText(view.adjusted(10, 8, -10, 0), Qt::TextSingleLine, scene.title);
    for (StationIndex ship = 0; ship < cover.size(); ++ship) {
        const QRectF box = boxOf(scene, ship);
        occupied.push_back(shieldBoxOf(scene, ship));
        scene.art.paintShip(painter, cover.ship(ship),
                            {box.center(), box.width() / 2, colourOfStation(cover.stations()[ship])});
    }
    LabelWriter labels(painter, view, occupied);
    const CoverText text(*scene.shown.design, cover);
    for (StationIndex ship = 0; ship < cover.size(); ++ship)
        writeName(labels, cover.stations()[ship], shieldBoxOf(scene, ship), text.ship(ship));
    paintReadout(painter, scene);
}

QStringList CoverPainter::readout(const CoverScene& scene)
{
    constexpr qsizetype mostLines = 9;

    if (!scene.point)
        return {};
    const CoverText text(*scene.shown.design, scene.cover());
    QStringList lines = text.place(*scene.point);
    if (scene.kind != MapKind::Fire)
        return lines.first(1);
    if (scene.roseIndex)
        lines.front() = text.approach(scene.cover().rose()[*scene.roseIndex]);
    if (const qsizetype unlisted = lines.size() - mostLines; unlisted > 1)
        lines = lines.first(mostLines) << tr("and %1 more").arg(unlisted);
    return lines;
}

void CoverPainter::paintReadout(QPainter& painter, const CoverScene& scene)
{
    constexpr double margin = 6; // px

    const QStringList lines = readout(scene);
    if (lines.isEmpty())
        return;
    painter.setFont(theme::smallFont());
    const QFontMetrics metrics = painter.fontMetrics();
    int width = 0;
    for (const QString& line : lines)
        width = std::max(width, metrics.horizontalAdvance(line));
    const QRectF view = QRectF(QPointF(), scene.camera.size).adjusted(margin, margin, -margin, -margin);
    QRectF box(0, 0, std::min(width + 2 * margin, view.width()),
               static_cast<double>(metrics.height() * lines.size()) + 2 * margin);
    // In the corner that is farthest from the point, so that it hides none of the lines that matter most.
    const QPointF target = scene.camera.toScreen(*scene.point);
    box.moveLeft(target.x() < view.center().x() ? view.right() - box.width() : view.left());
    box.moveTop(target.y() < view.center().y() ? view.bottom() - box.height() : view.top());
    painter.setPen(theme::rule);
    painter.setBrush(theme::faded(theme::space, 0.88));
    painter.drawRoundedRect(box, 4, 4);

    const std::vector<ShipFire> ships = scene.cover().whoFiresAt(*scene.point);
    for (int index = 0; index < lines.size(); ++index) {
        const bool isBlocked =
            index > 0 && index <= std::ssize(ships) && ships[index - 1].blocker != noStation;
        painter.setPen(index == 0 ? theme::command : (isBlocked ? theme::danger : theme::ink));
        painter.drawText(
            box.topLeft() + QPointF(margin, margin + metrics.ascent() + index * metrics.height()),
            metrics.elidedText(lines[index], Qt::ElideRight, qRound(box.width() - 2 * margin) + 1));
    }
}

} // namespace echelon
