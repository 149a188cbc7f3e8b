#include "widgets/sharing/picture.h"

#include "core/text/names.h"
#include "widgets/escorts/escort_picture.h"
#include "widgets/grid/slot_painter.h"
#include "widgets/sharing/legend.h"
#include "widgets/style/theme.h"

#include <QPainter>

namespace echelon {
namespace {

constexpr int posterMargin = 24;  // px
constexpr int headingHeight = 60; // px
constexpr int diagramSide = 644;  // px
constexpr int posterWidth = diagramSide + Legend::width + 3 * posterMargin;

void paintHeading(QPainter& painter, const QString& title, const QString& subtitle)
{
    constexpr int titlePixels = 24;

    const QRectF heading(posterMargin, posterMargin - 4, posterWidth - 2 * posterMargin, headingHeight - 10);
    QFont titleFont;
    titleFont.setPixelSize(titlePixels);
    titleFont.setBold(true);
    painter.setFont(titleFont);
    painter.setPen(theme::ink);
    painter.drawText(heading, Qt::TextSingleLine,
                     QFontMetricsF(titleFont).elidedText(title, Qt::ElideRight, heading.width()));
    painter.setFont(QFont());
    painter.setPen(theme::unsteered);
    painter.drawText(heading, Qt::AlignBottom, subtitle);
}

void paintWingDiagram(QPainter& painter, const QRectF& box, const Design& design, const Wing& wing,
                      const ShipArt& art)
{
    constexpr double edge = 14; // px, for the coordinates

    const double pitch = (box.width() - edge) / gridSize;
    const QPointF corner = box.topLeft() + QPointF(edge, edge);
    for (const Cell cell : allCells) {
        const QRectF tile(corner + QPointF(cell.col, cell.row) * pitch, QSizeF(pitch, pitch));
        paintWingCell(painter, tile.adjusted(2, 2, -2, -2), design, wing, cell, art);
    }
    painter.setFont(theme::smallFont());
    painter.setPen(theme::faint);
    for (int index = 0; index < gridSize; ++index) {
        painter.drawText(QRectF(corner.x() + index * pitch, box.top(), pitch, edge), Qt::AlignCenter,
                         Names::column(index));
        painter.drawText(QRectF(box.left(), corner.y() + index * pitch, edge, pitch), Qt::AlignCenter,
                         Names::row(index));
    }
}

void paintGroupDiagram(QPainter& painter, const QRectF& box, const Design& design, const EscortGroup& group,
                       const ShipArt& art)
{
    // The diagram is laid out for a small panel.
    constexpr double enlargement = 2;

    painter.setPen(theme::rule);
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(box, 5, 5);
    painter.translate(box.topLeft());
    painter.scale(enlargement, enlargement);
    EscortPicture(design, group, RuleSet::Released, QRectF(QPointF(), box.size() / enlargement))
        .paint(painter, art, {});
}

} // namespace

Picture::Picture(QSize size, std::function<void(QPainter&)> paint)
    : m_size(size)
    , m_paint(std::move(paint))
{
}

Picture::Picture(const QString& title, const QString& subtitle, const Legend& legend,
                 const IconPainter& paintDiagram)
    : Picture({posterWidth, headingHeight + std::max(diagramSide, legend.height()) + 2 * posterMargin},
              [=](QPainter& painter) {
                  const QRectF diagram(posterMargin, posterMargin + headingHeight, diagramSide, diagramSide);
                  paintHeading(painter, title, subtitle);
                  legend.paint(painter, diagram.topRight() + QPointF(posterMargin, 2));
                  paintDiagram(painter, diagram);
              })
{
}

Picture::Picture(const Design& design, WingIndex wing, const ShipArt& art)
    : Picture(Names::wing(design, wing),
              tr("The front is up. Columns are %1 su apart, and rows %2 su.")
                  .arg(design.spacing.column)
                  .arg(design.spacing.row),
              Legend(design, design.wings[wing], art),
              [&design, wing, &art](QPainter& painter, const QRectF& box) {
                  paintWingDiagram(painter, box, design, design.wings[wing], art);
              })
{
}

Picture::Picture(const Design& design, const EscortGroup& group, const ShipArt& art)
    : Picture(tr("Escorts of %1").arg(Names::ship(design, group.principalId)),
              tr("The front is up. Hulls and stations are to scale."), Legend(design, group, art),
              [&design, &group, &art](QPainter& painter, const QRectF& box) {
                  paintGroupDiagram(painter, box, design, group, art);
              })
{
}

void Picture::paint(QPainter& painter) const
{
    painter.fillRect(QRect(QPoint(), m_size), theme::space);
    painter.setRenderHint(QPainter::Antialiasing);
    m_paint(painter);
}

} // namespace echelon
