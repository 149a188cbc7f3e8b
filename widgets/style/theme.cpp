#include "widgets/style/theme.h"

#include <QApplication>
#include <QPainter>
#include <QPalette>
#include <QProxyStyle>
#include <QStyleOption>

namespace echelon::theme {
namespace {

/// Fusion outlines a check box in a darker shade of the window, which vanishes on a dark one.
class Style : public QProxyStyle {
public:
    Style()
        : QProxyStyle(QStringLiteral("Fusion"))
    {
    }

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override
    {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        const bool isRound = element == PE_IndicatorRadioButton;
        if (isRound || element == PE_IndicatorCheckBox || element == PE_IndicatorItemViewItemCheck) {
            painter->save();
            painter->setPen(option->palette.color(QPalette::PlaceholderText));
            painter->setBrush(Qt::NoBrush);
            const double rounding = isRound ? 100 : 25;
            painter->setRenderHint(QPainter::Antialiasing);
            painter->drawRoundedRect(QRectF(option->rect).adjusted(0.5, 0.5, -0.5, -0.5), rounding, rounding,
                                     Qt::RelativeSize);
            painter->restore();
        }
    }

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* data) const override
    {
        // A long list of ships scrolls, rather than spreading across the screen.
        return hint == SH_Menu_Scrollable ? 1 : QProxyStyle::styleHint(hint, option, widget, data);
    }
};

} // namespace

QColor colourOf(Tightness tightness)
{
    static constexpr EnumTable<Tightness, QRgb> colours{{0x4fd6a0, 0x55b4ff, 0xffa04d}};
    return colours[tightness];
}

QColor colourOf(EscortRole role)
{
    static constexpr EnumTable<EscortRole, QRgb> colours{{0x6fe3ee, 0xbd98ff, 0xff86c0, 0xc5dc72}};
    return colours[role];
}

QColor faded(QColor colour, double opacity)
{
    colour.setAlphaF(static_cast<float>(opacity));
    return colour;
}

QFont smallFont()
{
    QFont font = QApplication::font();
    font.setPointSizeF(font.pointSizeF() * 0.86);
    return font;
}

void apply()
{
    const QColor window(0x18, 0x20, 0x2e);
    QPalette palette(QColor(0x23, 0x2e, 0x41), window);
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, ink);
        palette.setColor(QPalette::Disabled, role, faint.darker(130));
    }
    palette.setColor(QPalette::Base, QColor(0x0f, 0x16, 0x22));
    palette.setColor(QPalette::AlternateBase, surface);
    palette.setColor(QPalette::ToolTipBase, rule);
    palette.setColor(QPalette::PlaceholderText, faint);
    palette.setColor(QPalette::Highlight, QColor(0x27, 0x54, 0x8a));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, accent);
    palette.setColor(QPalette::Disabled, QPalette::Light, window); // No embossing on disabled text.
    QApplication::setStyle(new Style);
    QApplication::setPalette(palette);
}

} // namespace echelon::theme
