#include "widgets/style/controls.h"

#include "widgets/style/theme.h"

#include <QComboBox>
#include <QMenu>
#include <QPainter>
#include <QToolButton>

namespace echelon {

QToolButton* toolButton(QAction* action, Qt::ToolButtonStyle style)
{
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setToolButtonStyle(style);
    button->setAutoRaise(true);
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

QToolButton* menuButton(const QIcon& icon, const QString& text, const std::function<void(QMenu&)>& fill)
{
    auto* button = new QToolButton;
    button->setIcon(icon);
    button->setText(text);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setAutoRaise(true);
    button->setPopupMode(QToolButton::InstantPopup);
    auto* menu = new QMenu(button);
    menu->setToolTipsVisible(true);
    QObject::connect(menu, &QMenu::aboutToShow, menu, [menu, fill] {
        menu->clear();
        fill(*menu);
    });
    button->setMenu(menu);
    return button;
}

bool replaceItems(QComboBox& box, const QStringList& texts)
{
    bool isSame = box.count() == texts.size();
    for (int row = 0; isSame && row < box.count(); ++row)
        isSame = box.itemText(row) == texts[row];
    if (isSame)
        return false;
    box.clear();
    box.addItems(texts);
    return true;
}

QHBoxLayout* rowOf(std::initializer_list<QWidget*> widgets)
{
    auto* row = new QHBoxLayout;
    row->setSpacing(3);
    for (QWidget* widget : widgets) {
        if (widget)
            row->addWidget(widget);
        else
            row->addStretch();
    }
    return row;
}

QVBoxLayout* panelLayout(QWidget* panel)
{
    auto* layout = new QVBoxLayout(panel);
    layout->setContentsMargins(4, 4, 4, 4);
    layout->setSpacing(4);
    return layout;
}

void paintFitted(QPainter& painter, const QRectF& box, Qt::Alignment alignment, const QString& text)
{
    const QFont usual = painter.font();
    if (QFontMetricsF(usual).horizontalAdvance(text) > box.width())
        painter.setFont(theme::smallFontFitting(text, box.width()));
    painter.drawText(box, static_cast<int>(alignment) | Qt::TextSingleLine | Qt::TextDontClip,
                     QFontMetricsF(painter.font()).elidedText(text, Qt::ElideRight, box.width() + 1));
    painter.setFont(usual);
}

void paintHint(QPainter& painter, const QRect& area, const QString& hint, QColor colour)
{
    painter.setPen(colour);
    painter.drawText(area.adjusted(16, 0, -16, 0), Qt::AlignCenter | Qt::TextWordWrap, hint);
}

} // namespace echelon
