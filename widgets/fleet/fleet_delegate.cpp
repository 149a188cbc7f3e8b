#include "widgets/fleet/fleet_delegate.h"

#include "core/text/names.h"
#include "widgets/fleet/fleet_model.h"
#include "widgets/style/icons.h"
#include "widgets/style/role_marks.h"
#include "widgets/style/scheme.h"
#include "widgets/style/theme.h"

#include <QPainter>

namespace echelon {
namespace {

/// Fills a line of a row from both ends.
class RowWriter {
public:
    RowWriter(QPainter& painter, const QRect& line)
        : m_painter(painter)
        , m_free(line)
    {
    }

    int room() const { return m_free.width(); }
    int widthOf(const QString& text) const { return m_painter.fontMetrics().horizontalAdvance(text) + 1; }

    QRect take(Qt::AlignmentFlag end, int width)
    {
        constexpr int gap = 4; // px

        QRect taken = m_free;
        taken.setWidth(std::clamp(width, 0, std::max(0, room())));
        if (end == Qt::AlignRight) {
            taken.moveRight(m_free.right());
            m_free.setRight(taken.left() - gap);
        } else {
            m_free.setLeft(taken.right() + gap);
        }
        return taken;
    }

    void write(Qt::AlignmentFlag end, const QString& text, QColor colour, int width)
    {
        const QRect box = take(end, width);
        m_painter.setPen(colour);
        m_painter.drawText(box, end | Qt::AlignVCenter | Qt::TextSingleLine,
                           m_painter.fontMetrics().elidedText(text, Qt::ElideRight, box.width()));
    }

private:
    QPainter& m_painter;
    QRect m_free;
};

struct RowInks {
    QColor ground;
    QColor main;
    QColor faint;
};

void paintTitleLine(QPainter& painter, const QRect& area, const QString& title, const ShipSpec& ship,
                    const RowInks& inks)
{
    constexpr int markSide = 11; // px

    RowWriter line(painter, area);
    const QFont usual = painter.font();
    const int titleWidth = line.widthOf(title);
    line.write(Qt::AlignRight, Names::whole(ship.dp), inks.main, line.widthOf(QStringLiteral("000")) - 4);

    const CombatRole role = combatRoleOf(ship);
    const QColor colour = theme::legibleOn(inks.ground, theme::colourOf(role));
    QRectF mark(0, 0, markSide, markSide);
    mark.moveCenter(QRectF(line.take(Qt::AlignRight, markSide)).center());
    paintRoleMark(painter, mark, role, colour);
    painter.setFont(theme::smallFont());
    if (const int width = line.widthOf(Names::of(role)); titleWidth + width + 6 < line.room())
        line.write(Qt::AlignRight, Names::of(role), colour, width);
    painter.setFont(usual);
    line.write(Qt::AlignLeft, title, inks.main, line.room());
}

void paintDetailLine(QPainter& painter, const QRect& area, const QModelIndex& index, const ShipSpec& ship,
                     const RowInks& inks)
{
    RowWriter line(painter, area);
    painter.setFont(theme::smallFont());
    if (const QString mark = index.data(FleetModel::markRole).toString(); !mark.isEmpty())
        paintBadge(painter, line.take(Qt::AlignRight, line.widthOf(mark) + 10), mark,
                   ship.lost ? theme::danger : theme::unsteered);
    if (ship.officer) {
        const QString level = FleetDelegate::tr("Lv %1", "an officer's level").arg(ship.officer->level);
        line.write(Qt::AlignLeft, level, theme::legibleOn(inks.ground, theme::command), line.widthOf(level));
    }
    const QString places = index.data(FleetModel::assignmentRole).toString();
    const QString name = index.data(FleetModel::subtitleRole).toString();
    line.write(
        Qt::AlignRight, places, inks.faint,
        std::min(line.widthOf(places), std::max(line.room() / 2, line.room() - line.widthOf(name) - 8)));
    line.write(Qt::AlignLeft, name, inks.faint, line.room());
}

} // namespace

void FleetDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                          const QModelIndex& index) const
{
    QStyleOptionViewItem row = option;
    initStyleOption(&row, index);
    const QStyle* style = option.widget->style();
    const QRect text =
        style->subElementRect(QStyle::SE_ItemViewItemText, &row, option.widget).adjusted(2, 1, -4, -1);
    row.text.clear();
    row.showDecorationSelected = true;
    row.state.setFlag(QStyle::State_HasFocus, false);
    style->drawControl(QStyle::CE_ItemViewItem, &row, painter, option.widget);

    const ShipSpec& ship = static_cast<const FleetModel*>(index.model())->shipAt(index.row());
    const QPalette& palette = option.palette;
    const QColor faint = palette.color(QPalette::PlaceholderText);
    const QColor selected = palette.color(QPalette::HighlightedText);
    const RowInks inks = option.state.testFlag(QStyle::State_Selected)
                             ? RowInks{palette.color(QPalette::Highlight), selected, selected}
                             : RowInks{palette.color(QPalette::Base),
                                       ship.deployed ? palette.color(QPalette::Text) : faint, faint};
    const int titleHeight = option.fontMetrics.height();
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setFont(option.font);
    paintTitleLine(*painter, {text.topLeft(), QSize(text.width(), titleHeight)}, index.data().toString(),
                   ship, inks);
    paintDetailLine(*painter, text.adjusted(0, titleHeight, 0, 0), index, ship, inks);
    painter->restore();
}

QSize FleetDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const
{
    return {0, std::max(option.decorationSize.height(),
                        option.fontMetrics.height() + QFontMetrics(theme::smallFont()).height()) +
                   2};
}

} // namespace echelon
