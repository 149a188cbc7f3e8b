#include "widgets/fleet/fleet_delegate.h"

#include "widgets/fleet/fleet_model.h"
#include "widgets/style/icons.h"
#include "widgets/style/theme.h"

#include <QPainter>

namespace echelon {

void FleetDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                          const QModelIndex& index) const
{
    constexpr int gap = 6;

    const QFontMetrics metrics(theme::smallFont());
    const QString mark = index.data(FleetModel::markRole).toString();
    const int markWidth = mark.isEmpty() ? 0 : metrics.horizontalAdvance(mark) + 2 * gap;
    const QString assignment = metrics.elidedText(index.data(FleetModel::assignmentRole).toString(),
                                                  Qt::ElideRight, (option.rect.width() - markWidth) / 2);
    const bool isSelected = option.state.testFlag(QStyle::State_Selected);
    if (isSelected)
        painter->fillRect(option.rect, option.palette.highlight());

    QStyleOptionViewItem name = option;
    name.rect.adjust(0, 0, -metrics.horizontalAdvance(assignment) - markWidth - 2 * gap, 0);
    name.state.setFlag(QStyle::State_HasFocus, false);
    QStyledItemDelegate::paint(painter, name, index);

    painter->save();
    painter->setFont(theme::smallFont());
    if (!mark.isEmpty()) {
        QRectF chip(name.rect.right(), 0, markWidth, metrics.height());
        chip.moveTop(QRectF(option.rect).center().y() - chip.height() / 2);
        painter->setRenderHint(QPainter::Antialiasing);
        paintBadge(*painter, chip, mark, index.data(FleetModel::markColourRole).value<QColor>());
    }
    painter->setPen(option.palette.color(isSelected ? QPalette::HighlightedText : QPalette::PlaceholderText));
    painter->drawText(option.rect.adjusted(0, 0, -gap, 0),
                      Qt::AlignRight | Qt::AlignVCenter | Qt::TextSingleLine, assignment);
    painter->restore();
}

} // namespace echelon
