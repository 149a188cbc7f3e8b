#include "widgets/style/theme.h"

#include <QApplication>
#include <QFontMetricsF>

namespace echelon::theme {

QColor colourOf(Tightness tightness)
{
    static constexpr EnumTable<Tightness, QRgb> colours{0x4fd6a0, 0x55b4ff, 0xffa04d};
    return colours[tightness];
}

QColor colourOf(EscortRole role)
{
    static constexpr EnumTable<EscortRole, QRgb> colours{0x6fe3ee, 0xbd98ff, 0xff86c0, 0xc5dc72};
    return colours[role];
}

QColor colourOf(CombatRole role)
{
    static constexpr EnumTable<CombatRole, QRgb> colours{0x8fb8ff, 0x8be28b, 0xff9d7a,
                                                         0xf2d264, 0xc9a0ff, 0x9aa5b5};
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

QFont smallFontFitting(const QString& text, double width)
{
    constexpr double leastSize = 0.82;
    constexpr double leastSpacing = 0.88;

    QFont font = smallFont();
    const auto shareThatFits = [&] {
        return width / std::max(1.0, QFontMetricsF(font).horizontalAdvance(text));
    };
    if (const double share = shareThatFits(); share < 1) {
        font.setPointSizeF(font.pointSizeF() * std::max(leastSize, share));
        font.setHintingPreference(QFont::PreferVerticalHinting);
    }
    if (const double share = shareThatFits(); share < 1)
        font.setLetterSpacing(QFont::PercentageSpacing, 100 * std::max(leastSpacing, 0.98 * share));
    return font;
}

int widthOfLetters(int letters)
{
    return qRound(letters * QFontMetricsF(QApplication::font()).horizontalAdvance(u'z'));
}

} // namespace echelon::theme
