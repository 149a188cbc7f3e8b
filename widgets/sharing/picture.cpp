#include "widgets/sharing/picture.h"

#include "core/text/names.h"
#include "widgets/escorts/escort_picture.h"
#include "widgets/grid/slot_painter.h"
#include "widgets/style/theme.h"

#include <QPainter>

namespace echelon {
namespace {

constexpr int posterMargin = 24;  // px
constexpr int headingHeight = 60; // px
constexpr int diagramSide = 644;  // px

} // namespace

Picture::Picture(const Design& design, WingIndex wing, const ShipArt& art)
    : m_title(Names::wing(design, wing))
    , m_subtitle(tr("The front is up. Columns are %1 su apart, and rows %2 su.")
                     .arg(design.spacing.column)
                     .arg(design.spacing.row))
    , m_legend(design, design.wings[wing], art)
    , m_paintDiagram([&design, wing, &art](QPainter& painter, const QRectF& box) {
        const double pitch = box.width() / gridSize;
        for (const Cell cell : allCells) {
            const QRectF tile(box.topLeft() + QPointF(cell.col, cell.row) * pitch, QSizeF(pitch, pitch));
            paintWingCell(painter, tile.adjusted(2, 2, -2, -2), design, design.wings[wing], cell, art);
        }
    })
{
}

Picture::Picture(const Design& design, const EscortGroup& group, const ShipArt& art)
    : m_title(tr("Escorts of %1").arg(Names::ship(design, group.principalId)))
    , m_subtitle(tr("The front is up. Hulls and stations are to scale."))
    , m_legend(design, group, art)
    , m_paintDiagram([&design, &group, &art](QPainter& painter, const QRectF& box) {
        // The diagram is laid out for a small panel.
        constexpr double enlargement = 2;

        painter.setPen(theme::rule);
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(box, 5, 5);
        painter.translate(box.topLeft());
        painter.scale(enlargement, enlargement);
        EscortPicture(design, group, RuleSet::Released, QRectF(QPointF(), box.size() / enlargement))
            .paint(painter, art, {});
    })
{
}

QSize Picture::size() const
{
    return {diagramSide + Legend::width + 3 * posterMargin,
            headingHeight + std::max(diagramSide, m_legend.height()) + 2 * posterMargin};
}

void Picture::paint(QPainter& painter) const
{
    constexpr int titlePixels = 24;

    const QRectF page(QPointF(), size());
    painter.fillRect(page, theme::space);
    painter.setRenderHint(QPainter::Antialiasing);

    const QRectF heading(posterMargin, posterMargin - 4, page.width() - 2 * posterMargin, headingHeight - 10);
    QFont titleFont;
    titleFont.setPixelSize(titlePixels);
    titleFont.setBold(true);
    painter.setFont(titleFont);
    painter.setPen(theme::ink);
    painter.drawText(heading, Qt::TextSingleLine,
                     QFontMetricsF(titleFont).elidedText(m_title, Qt::ElideRight, heading.width()));
    painter.setFont(QFont());
    painter.setPen(theme::unsteered);
    painter.drawText(heading, Qt::AlignBottom, m_subtitle);

    const QRectF diagram(posterMargin, posterMargin + headingHeight, diagramSide, diagramSide);
    m_legend.paint(painter, diagram.topRight() + QPointF(posterMargin, 2));
    m_paintDiagram(painter, diagram);
}

} // namespace echelon
