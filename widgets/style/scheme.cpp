#include "widgets/style/scheme.h"

#include "widgets/style/control_style.h"
#include "widgets/style/theme.h"

#include <QApplication>
#include <QPalette>
#include <QSettings>
#include <QToolTip>

#include <cmath>

namespace echelon::theme {
namespace {

constexpr QLatin1String schemeKey("view/theme");
constexpr QLatin1String lightName("light");
constexpr QLatin1String darkName("dark");

struct PanelColours {
    QColor window;
    QColor button;
    QColor base;
    QColor alternateBase;
    QColor toolTip;
    QColor text;
    QColor hint;
    QColor disabled;
    QColor highlight;
    QColor highlightedText;
    QColor link;
};

constexpr PanelColours darkPanels{.window{0x18, 0x20, 0x2e},
                                  .button{0x23, 0x2e, 0x41},
                                  .base{0x0f, 0x16, 0x22},
                                  .alternateBase = surface,
                                  .toolTip = rule,
                                  .text = ink,
                                  .hint{0x8b, 0x9a, 0xb2},
                                  .disabled{0x5f, 0x6c, 0x7f},
                                  .highlight{0x27, 0x54, 0x8a},
                                  .highlightedText{0xff, 0xff, 0xff},
                                  .link = accent};

// The highlight is pale, so that icons and marks made for a light ground can be read on it too.
constexpr PanelColours lightPanels{.window{0xea, 0xee, 0xf4},
                                   .button{0xee, 0xf1, 0xf6},
                                   .base{0xff, 0xff, 0xff},
                                   .alternateBase{0xf4, 0xf6, 0xfa},
                                   .toolTip{0xff, 0xff, 0xff},
                                   .text{0x16, 0x20, 0x30},
                                   .hint{0x53, 0x61, 0x78},
                                   .disabled{0x96, 0xa0, 0xb0},
                                   .highlight{0xa9, 0xcd, 0xf7},
                                   .highlightedText = space,
                                   .link{0x14, 0x5c, 0xb0}};

QPalette paletteOf(const PanelColours& colours)
{
    QPalette palette(colours.button, colours.window);
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, colours.text);
        palette.setColor(QPalette::Disabled, role, colours.disabled);
    }
    palette.setColor(QPalette::Base, colours.base);
    palette.setColor(QPalette::AlternateBase, colours.alternateBase);
    palette.setColor(QPalette::ToolTipBase, colours.toolTip);
    palette.setColor(QPalette::PlaceholderText, colours.hint);
    palette.setColor(QPalette::Highlight, colours.highlight);
    palette.setColor(QPalette::HighlightedText, colours.highlightedText);
    palette.setColor(QPalette::Link, colours.link);
    palette.setColor(QPalette::Disabled, QPalette::Light, colours.window); // No embossing on disabled text.
    return palette;
}

void useScheme(Scheme scheme)
{
    const QPalette palette = paletteOf(scheme == Scheme::Light ? lightPanels : darkPanels);
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
}

double luminance(QColor colour)
{
    const auto linear = [](double part) {
        return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) +
           0.0722 * linear(colour.blueF());
}

} // namespace

void apply()
{
    QApplication::setStyle(new ControlStyle);
    useScheme(chosenScheme());
}

Scheme chosenScheme()
{
    return QSettings().value(schemeKey).toString() == lightName ? Scheme::Light : Scheme::Dark;
}

void choose(Scheme scheme)
{
    QSettings().setValue(schemeKey, scheme == Scheme::Light ? lightName : darkName);
    useScheme(scheme);
}

double contrast(QColor first, QColor second)
{
    constexpr double flare = 0.05;
    const double ratio = (luminance(first) + flare) / (luminance(second) + flare);
    return std::max(ratio, 1 / ratio);
}

QColor legibleOn(QColor ground, QColor colour)
{
    constexpr double enoughForText = 4.5;
    constexpr float step = 0.02F;

    if (ground.lightnessF() < 0.5F)
        return colour;
    // Hue and saturation stay, since they are what a tightness or a role is known by.
    colour = colour.toHsl();
    while (contrast(ground, colour) < enoughForText && colour.lightnessF() > step)
        colour.setHslF(colour.hslHueF(), colour.hslSaturationF(), colour.lightnessF() - step,
                       colour.alphaF());
    return colour.toRgb();
}

QColor onPanel(QColor colour)
{
    return legibleOn(QApplication::palette().color(QPalette::Window), colour);
}

} // namespace echelon::theme
