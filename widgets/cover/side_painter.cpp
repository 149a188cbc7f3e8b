#include "core/text/cover_text.h"
#include "core/text/names.h"
#include "widgets/cover/cover_scene.h"
#include "widgets/style/theme.h"

#include <QPainter>

namespace echelon {
namespace {

constexpr double sideMargin = 8; // px
constexpr QColor gainColour{0x8b, 0xe2, 0x8b};

QPointF onRose(const QRectF& box, double bearing, double share)
{
    const Vec2 unit = unitAt(bearing);
    return box.center() + QPointF(unit.y, -unit.x) * (std::min(share, 1.0) * box.width() / 2);
}

void paintPetal(QPainter& painter, const QRectF& box, int bearing, double share, QColor colour)
{
    constexpr double halfWidth = 0.42 * roseStep;
    painter.setBrush(colour);
    painter.drawPolygon(QPolygonF(
        {box.center(), onRose(box, bearing - halfWidth, share), onRose(box, bearing + halfWidth, share)}));
}

void paintRose(QPainter& painter, const CoverScene& scene, const QRectF& box)
{
    painter.setPen(QPen(theme::rule, 0));
    painter.setBrush(theme::space);
    painter.drawEllipse(box);
    painter.drawEllipse(box.center(), box.width() / 4, box.width() / 4);
    for (const int bearing : {0, 90})
        painter.drawLine(onRose(box, bearing, 1), onRose(box, bearing + 180, 1));

    painter.setPen(Qt::NoPen);
    for (const Approach& approach : scene.cover().rose()) {
        const auto [delivered, blocked] = approach.fire;
        const bool isPointedAt = scene.roseIndex == approach.bearing / roseStep;
        const QColor colour = colourOfApproach(scene.cover(), approach);
        paintPetal(painter, box, approach.bearing, (delivered + blocked) / scene.mostFire,
                   theme::faded(theme::danger, 0.6));
        paintPetal(painter, box, approach.bearing, delivered / scene.mostFire,
                   isPointedAt ? theme::ink : colour);
        // A mark on the rim as well, since a weak bearing has hardly any petal.
        if (colour != theme::accent) {
            painter.setBrush(colour);
            painter.drawEllipse(onRose(box, approach.bearing, 1), 1.8, 1.8);
        }
    }
    if (scene.before) {
        QPolygonF outline;
        for (const Approach& approach : scene.before->cover.rose())
            outline << onRose(box, approach.bearing, approach.fire.delivered / scene.mostFire);
        painter.setPen(QPen(theme::ink, 0));
        painter.setBrush(Qt::NoBrush);
        painter.drawPolygon(outline);
    }
}

void writeElided(QPainter& painter, const QRectF& box, const QString& text, Qt::Alignment alignment)
{
    painter.drawText(box, static_cast<int>(alignment | Qt::AlignVCenter) | Qt::TextSingleLine,
                     painter.fontMetrics().elidedText(text, Qt::ElideRight, qRound(box.width())));
}

void writeFigure(QPainter& painter, const QRectF& line, const QString& name, const QString& figure,
                 QColor colour)
{
    painter.setPen(theme::unsteered);
    writeElided(painter, line.adjusted(0, 0, -painter.fontMetrics().horizontalAdvance(figure) - 4, 0), name,
                Qt::AlignLeft);
    painter.setPen(colour);
    writeElided(painter, line, figure, Qt::AlignRight);
}

} // namespace

QRectF CoverPainter::roseBox(const QRectF& side)
{
    const double width = std::min(side.width() - 3 * sideMargin, side.height() * 0.42);
    return {side.center().x() - width / 2, side.top() + sideMargin, width, width};
}

void CoverPainter::paintSide(QPainter& painter, const CoverScene& scene)
{
    painter.fillRect(scene.side, theme::surface);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(theme::smallFont());
    const QRectF rose = roseBox(scene.side);
    paintRose(painter, scene, rose);
    const double bottom = paintFigures(painter, scene, rose.bottom() + sideMargin);
    paintLegend(painter, scene,
                scene.chosen == noStation ? bottom : paintChosenShip(painter, scene, bottom + sideMargin));
}

double CoverPainter::paintFigures(QPainter& painter, const CoverScene& scene, double top)
{
    const std::array<std::pair<QString, double CoverFigures::*>, 5> rows{
        {{tr("Ahead"), &CoverFigures::ahead},
         {tr("Port"), &CoverFigures::port},
         {tr("Starboard"), &CoverFigures::starboard},
         {tr("Astern"), &CoverFigures::astern},
         {tr("All round"), &CoverFigures::allRound}}};
    QRectF line(scene.side.left() + sideMargin, top, scene.side.width() - 2 * sideMargin,
                painter.fontMetrics().height() + 1);
    painter.setPen(scene.before ? theme::command : theme::faint);
    writeElided(painter, line, scene.before ? tr("With this change") : tr("Damage per second"),
                Qt::AlignHCenter);
    for (const auto& [name, member] : rows) {
        line.translate(0, line.height());
        const double value = scene.shown.figures.*member;
        const double before = scene.before ? scene.before->figures.*member : value;
        const QString change = CoverText::change(before, value);
        if (change.isEmpty())
            writeFigure(painter, line, name, scene.before ? CoverText::percent(0) : Names::whole(value),
                        theme::ink);
        else
            writeFigure(painter, line, name, change, value > before ? gainColour : theme::danger);
    }
    return line.bottom();
}

double CoverPainter::paintChosenShip(QPainter& painter, const CoverScene& scene, double top)
{
    const Battery& battery = scene.cover().battery(scene.chosen);
    const FireBand* band = battery.bandAt(0);
    QRectF line(scene.side.left() + sideMargin, top, scene.side.width() - 2 * sideMargin,
                painter.fontMetrics().height() + 1);
    painter.setPen(theme::faint);
    writeElided(painter, line, Names::ship(*scene.shown.design, battery.ship()), Qt::AlignHCenter);
    for (const auto& [name, figure] : {std::pair(tr("Best arc"), band ? band->damage : 0),
                                       std::pair(tr("Range"), battery.bestArc().range)}) {
        line.translate(0, line.height());
        writeFigure(painter, line, name, Names::whole(figure), theme::ink);
    }
    return line.bottom();
}

// From the bottom up, for as long as there is room under `top`.
void CoverPainter::paintLegend(QPainter& painter, const CoverScene& scene, double top)
{
    constexpr double rampHeight = 6; // px
    constexpr int rampStops = 16;

    const double height = painter.fontMetrics().height();
    QRectF line(scene.side.left() + sideMargin, scene.side.bottom() - height - 3,
                scene.side.width() - 2 * sideMargin, height);
    if (line.top() - rampHeight < top)
        return;
    painter.setPen(theme::faint);
    writeElided(painter, line, Names::whole(0), Qt::AlignLeft);
    writeElided(painter, line, CoverText::damage(scene.map.fullFire), Qt::AlignRight);
    QLinearGradient ramp(line.topLeft(), line.topRight());
    for (int stop = 0; stop <= rampStops; ++stop) {
        const double share = static_cast<double>(stop) / rampStops;
        ramp.setColorAt(share, heatColour(scene.kind, std::sqrt(share)));
    }
    painter.fillRect(QRectF(line.left(), line.top() - rampHeight, line.width(), rampHeight), ramp);

    line.translate(0, -rampHeight - 4);
    for (const auto& [colour, meaning] :
         {std::pair(theme::faded(theme::danger, 0.6), tr("Blocked by friends")),
          std::pair(theme::command, tr("Soft ship met first"))}) {
        line.translate(0, -height);
        if (line.top() < top)
            return;
        painter.fillRect(QRectF(line.left(), line.center().y() - 3, 6, 6), colour);
        writeElided(painter, line.adjusted(10, 0, 0, 0), meaning, Qt::AlignLeft);
    }
}

} // namespace echelon
