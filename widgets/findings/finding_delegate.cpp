#include "widgets/findings/finding_delegate.h"

#include <QAbstractItemView>
#include <QMouseEvent>
#include <QPainter>
#include <QRegularExpression>

namespace echelon {
namespace {

constexpr int rowPadding = 3; // px
constexpr int markSide = 14;  // px
constexpr int mostButtonLines = 3;

/// It never breaks within "Eagle 2" or "600 su".
QString remedyOf(const QModelIndex& index)
{
    static const QRegularExpression joint(QStringLiteral(R"( (?=\d|su\b))"));
    return index.data(FindingDelegate::remedyRole).toString().replace(joint, QChar(QChar::Nbsp));
}

} // namespace

FindingDelegate::FindingDelegate(QAbstractItemView& view)
    : QStyledItemDelegate(&view)
    , m_view(view)
{
}

QRect FindingDelegate::buttonRect(const QRect& row, const QModelIndex& index) const
{
    const QString remedy = remedyOf(index);
    if (remedy.isEmpty())
        return {};
    const QFontMetrics metrics = m_view.fontMetrics();
    const QRect room(0, 0, row.width() * 3 / 8, mostButtonLines * metrics.lineSpacing());
    const QSize size = metrics.boundingRect(room, Qt::TextWordWrap, remedy).size().boundedTo(room.size()) +
                       QSize(4 * rowPadding, 2 * rowPadding - 2);
    return {QPoint(row.right() - size.width() - 1, row.top() + 1), size};
}

QRect FindingDelegate::textRect(const QRect& row, const QModelIndex& index) const
{
    return row.adjusted(markSide + 3 * rowPadding, rowPadding,
                        -buttonRect(row, index).width() - 2 * rowPadding, 0);
}

void FindingDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                            const QModelIndex& index) const
{
    painter->save();
    const bool isSelected = option.state.testFlag(QStyle::State_Selected);
    if (isSelected)
        painter->fillRect(option.rect, option.palette.highlight());
    const QRect mark(option.rect.topLeft() + QPoint(rowPadding, rowPadding), QSize(markSide, markSide));
    index.data(Qt::DecorationRole).value<QIcon>().paint(painter, mark);
    const auto ink = index.data(staleRole).toBool() ? QPalette::PlaceholderText : QPalette::Text;
    painter->setPen(option.palette.color(isSelected ? QPalette::HighlightedText : ink));
    painter->drawText(textRect(option.rect, index), Qt::TextWordWrap, index.data().toString());

    if (const QRect button = buttonRect(option.rect, index); !button.isEmpty()) {
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(option.palette.color(QPalette::Link));
        painter->setBrush(option.palette.alternateBase());
        painter->drawRoundedRect(QRectF(button).adjusted(0.5, 0.5, -0.5, -0.5), 3, 3);
        painter->setPen(option.palette.color(QPalette::Text));
        // A remedy of many moves is cut short here, and whole in the tooltip.
        painter->drawText(
            button.adjusted(2 * rowPadding, rowPadding - 1, -2 * rowPadding + 1, 1 - rowPadding),
            Qt::AlignHCenter | Qt::TextWordWrap, remedyOf(index));
    }
    painter->restore();
}

QSize FindingDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    const QRect row(0, 0, m_view.viewport()->width(), m_view.height());
    const QRect text =
        option.fontMetrics.boundingRect(textRect(row, index), Qt::TextWordWrap, index.data().toString());
    return {row.width(), std::max(text.height() + 2 * rowPadding, buttonRect(row, index).height() + 2)};
}

bool FindingDelegate::editorEvent(QEvent* event, QAbstractItemModel* /*model*/,
                                  const QStyleOptionViewItem& option, const QModelIndex& index)
{
    const auto* mouse = dynamic_cast<const QMouseEvent*>(event);
    if (!mouse || mouse->button() != Qt::LeftButton)
        return false;
    const bool isOnButton = buttonRect(option.rect, index).contains(mouse->position().toPoint());
    // The list may change under the mouse, and a click must not fix the finding that moved up.
    const QString finding = index.data().toString();
    const bool isPress = isOnButton && event->type() == QEvent::MouseButtonPress;
    const QString pressed = std::exchange(m_pressedFinding, isPress ? finding : QString());
    if (isOnButton && event->type() == QEvent::MouseButtonRelease && pressed == finding)
        Q_EMIT remedyClicked(index.row());
    return isOnButton;
}

} // namespace echelon
