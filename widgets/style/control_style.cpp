#include "widgets/style/control_style.h"

#include "widgets/style/icons.h"
#include "widgets/style/theme.h"

#include <QApplication>
#include <QPainter>
#include <QStyleOption>

namespace echelon {

ControlStyle::ControlStyle()
    : QProxyStyle(QStringLiteral("Fusion"))
{
}

void ControlStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                                 const QWidget* widget) const
{
    QProxyStyle::drawPrimitive(element, option, painter, widget);
    const auto outline = [&](QPalette::ColorRole role, double radius) {
        painter->save();
        painter->setPen(option->palette.color(role));
        painter->setBrush(Qt::NoBrush);
        painter->setRenderHint(QPainter::Antialiasing);
        painter->drawRoundedRect(QRectF(option->rect).adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
        painter->restore();
    };
    if (element == PE_IndicatorRadioButton)
        outline(QPalette::PlaceholderText, option->rect.height() / 2.0);
    else if (element == PE_IndicatorCheckBox || element == PE_IndicatorItemViewItemCheck)
        outline(QPalette::PlaceholderText, 2);
    else if (element == PE_PanelMenu)
        outline(QPalette::Highlight, 0);
    else if (element == PE_FrameFocusRect && option->state.testFlag(State_KeyboardFocusChange))
        outline(QPalette::Link, 2);
}

int ControlStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                            QStyleHintReturn* data) const
{
    switch (hint) {
    case SH_Menu_Scrollable: // A long list of ships scrolls, rather than spreading across the screen.
        return 1;
    case SH_DialogButtonBox_ButtonsHaveIcons: // Qt's bitmaps match no other icon here.
        return 0;
    default:
        return QProxyStyle::styleHint(hint, option, widget, data);
    }
}

QIcon ControlStyle::standardIcon(StandardPixmap which, const QStyleOption* option,
                                 const QWidget* widget) const
{
    switch (which) {
    case SP_MessageBoxInformation:
        return badgeIcon(QStringLiteral("i"), theme::accent);
    case SP_MessageBoxQuestion:
        return badgeIcon(QStringLiteral("?"), theme::accent);
    case SP_MessageBoxWarning:
        return badgeIcon(QStringLiteral("!"), theme::command);
    default:
        return QProxyStyle::standardIcon(which, option, widget);
    }
}

void ControlStyle::polish(QApplication* application)
{
    QProxyStyle::polish(application);
    application->installEventFilter(&m_keyboard);
    application->installEventFilter(&m_wheel);
}

} // namespace echelon
