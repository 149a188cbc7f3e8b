#pragma once

#include "core/model/design.h"

#include <QColor>
#include <QFont>

/// The colours of the tactical displays: the grid, the escort diagram and the preview.
namespace echelon::theme {

constexpr QColor space{0x0a, 0x0f, 0x18};
constexpr QColor surface{0x12, 0x1a, 0x28};
constexpr QColor rule{0x22, 0x2f, 0x45};
constexpr QColor faint{0x7c, 0x8c, 0xa5};
constexpr QColor ink{0xdd, 0xe6, 0xf3};
constexpr QColor accent{0x4c, 0x9f, 0xf5};
constexpr QColor command{0xff, 0xe0, 0x8a};
constexpr QColor unsteered{0xa9, 0xb6, 0xc9};
constexpr QColor danger{0xff, 0x5a, 0x5f};

QColor colourOf(Tightness tightness);
QColor colourOf(EscortRole role);
/// Its other cue is a shape: see paintRoleMark().
QColor colourOf(CombatRole role);
QColor faded(QColor colour, double opacity);

/// For labels on the displays. It follows the user's font size.
QFont smallFont();
/// The same, but as much smaller and tighter as `text` needs to fit, while it stays readable.
QFont smallFontFitting(const QString& text, double width);

/// The width of so many Latin letters. A font's own mean is twice that where it holds Chinese too.
int widthOfLetters(int letters);

/// Gives the whole application its look.
void apply();

} // namespace echelon::theme
