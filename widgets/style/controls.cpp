#include "widgets/style/controls.h"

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

void paintHint(QPainter& painter, const QRect& area, const QString& hint, QColor colour)
{
    painter.setPen(colour);
    painter.drawText(area.adjusted(16, 0, -16, 0), Qt::AlignCenter | Qt::TextWordWrap, hint);
}

} // namespace echelon
