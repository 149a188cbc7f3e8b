#include "widgets/style/theme.h"

#include <QApplication>
#include <QPalette>

namespace echelon::theme {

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
    QApplication::setStyle(QStringLiteral("Fusion"));
    QApplication::setPalette(palette);
}

} // namespace echelon::theme
