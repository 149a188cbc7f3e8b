#include "widgets/grid/wing_picture.h"

#include "core/analysis/stations.h"
#include "core/text/names.h"
#include "widgets/style/ship_art.h"
#include "widgets/style/theme.h"

#include <QPainter>
#include <QPainterPath>

namespace echelon {
namespace {

/// From su to pixels, so that the cells of all the wings fit the box.
QTransform fitWings(const Design& design, const QRectF& box)
{
    constexpr double margin = 0.65; // Cells

    Cell first{centreCell.row - 1, centreCell.col - 1};
    Cell last{centreCell.row + 1, centreCell.col + 1};
    for (const Wing& wing : design.wings) {
        for (const Slot& slot : wing.slots) {
            first = {std::min(first.row, slot.cell.row), std::min(first.col, slot.cell.col)};
            last = {std::max(last.row, slot.cell.row), std::max(last.col, slot.cell.col)};
        }
    }
    const Vec2 middle = (positionOf(first, design.spacing) + positionOf(last, design.spacing)) * 0.5;
    const double scale = std::min(box.width() / ((last.col - first.col + 2 * margin) * design.spacing.column),
                                  box.height() / ((last.row - first.row + 2 * margin) * design.spacing.row));
    return QTransform()
        .translate(box.center().x(), box.center().y())
        .scale(scale, -scale)
        .translate(-middle.x, -middle.y);
}

/// Bowed, so that the arrows of ships in one row can be told apart.
void paintMoveArrow(QPainter& painter, QLineF line)
{
    constexpr double clearance = 14; // px
    constexpr double bow = 0.22;     // Of its length.
    constexpr double head = 8;       // px
    constexpr double spread = 25;    // Degrees

    const QPointF apex = line.center() + bow * QPointF(line.dy(), -line.dx());
    const auto clearOf = [&](QPointF end) {
        return end + QLineF::fromPolar(clearance, QLineF(end, apex).angle()).p2();
    };
    const QLineF last(apex, clearOf(line.p2()));
    QPainterPath path(clearOf(line.p1()));
    path.quadTo(apex, last.p2());
    painter.strokePath(path, painter.pen());
    for (const double turn : {180 - spread, 180 + spread})
        painter.drawLine(QLineF::fromPolar(head, last.angle() + turn).translated(last.p2()));
}

} // namespace

WingPicture::WingPicture(const ShipArt& art, QWidget* parent)
    : QWidget(parent)
    , m_art(art)
{
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    connect(&art, &ShipArt::spritesChanged, this, qOverload<>(&QWidget::update));
}

void WingPicture::showWing(std::shared_ptr<const Design> design, WingIndex wing, std::vector<Move> moves)
{
    m_design = std::move(design);
    m_wing = wing;
    m_moves = std::move(moves);
    setAccessibleName(Names::wing(*m_design, wing));
    update();
}

void WingPicture::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    if (m_design)
        paint(painter, rect(), *m_design, m_wing, m_art, m_moves);
    else
        painter.fillRect(rect(), theme::space);
}

void WingPicture::paint(QPainter& painter, const QRectF& box, const Design& design, WingIndex wing,
                        const ShipArt& art, std::span<const Move> moves)
{
    constexpr double leastPitchForNames = 40; // px
    constexpr double leastHullShare = 0.16;   // Of the pitch, so that a wide spacing still shows hulls.

    const QTransform toPixels = fitWings(design, box);
    const auto pointAt = [&](Vec2 position) { return toPixels.map(QPointF(position.x, position.y)); };
    const auto centreOf = [&](Cell cell) { return pointAt(positionOf(cell, design.spacing)); };
    const double pitch = design.spacing.column * toPixels.m11();

    painter.save();
    painter.setClipRect(box);
    painter.fillRect(box, theme::space);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(theme::smallFont());
    painter.setPen(QPen(theme::rule, pitch < leastPitchForNames ? 1.5 : 4, Qt::SolidLine, Qt::RoundCap));
    for (const Cell cell : allCells)
        painter.drawPoint(centreOf(cell));
    painter.setPen(theme::faint);
    for (int line = 0; line < gridSize && pitch >= leastPitchForNames; ++line) {
        const QPointF centre = centreOf({line, line});
        const QRectF top(centre.x(), box.top() + 2, 0, 0);
        const QRectF left(box.left() + 4, centre.y(), 0, 0);
        painter.drawText(top, Qt::AlignHCenter | Qt::TextDontClip, Names::column(line));
        painter.drawText(left, Qt::AlignVCenter | Qt::TextDontClip, Names::row(line));
    }

    const std::vector<Station> stations = stationsOf(design, wing);
    const auto radiusOf = [&](const Station& station) {
        return std::max(station.ship->figures.collisionRadius * toPixels.m11(), leastHullShare * pitch);
    };
    for (const Station& station : stations) {
        const QColor colour =
            station.isCommander ? theme::command : theme::colourOf(combatRoleOf(*station.ship));
        art.paintShip(painter, *station.ship, {pointAt(station.position), radiusOf(station), colour});
    }
    painter.setPen(QPen(theme::ink, 1.5, Qt::SolidLine, Qt::RoundCap));
    for (const Move& move : moves)
        paintMoveArrow(painter, {centreOf(move.from), centreOf(move.to)});

    const QFontMetricsF metrics(painter.font());
    for (const Station& station : pitch < leastPitchForNames ? std::span<const Station>() : stations) {
        const QString name =
            metrics.elidedText(Names::ship(design, *station.ship), Qt::ElideMiddle, 1.1 * pitch);
        const QPointF under =
            pointAt(station.position) + QPointF(0, std::min(0.9 * radiusOf(station), 0.38 * pitch));
        const QRectF label = metrics.boundingRect(QRectF(under, under), Qt::AlignHCenter, name);
        painter.fillRect(label, theme::faded(theme::space, 0.6));
        painter.drawText(label, Qt::AlignCenter | Qt::TextDontClip, name);
    }
    painter.restore();
}

} // namespace echelon
