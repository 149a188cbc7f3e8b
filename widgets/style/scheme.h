#pragma once

#include <QColor>

// The colours of all that is not a tactical display: panels, menus and dialogs.
namespace echelon::theme {

enum class Scheme : std::uint8_t { Dark, Light };

Scheme chosenScheme();
/// Remembers it, and gives it to every window.
void choose(Scheme scheme);

/// As WCAG defines it: from 1 for none, to 21.
double contrast(QColor first, QColor second);
/// A colour of the dark displays, deepened as far as it must be to be read on `ground`.
QColor legibleOn(QColor ground, QColor colour);
/// The same, on the present scheme's panels.
QColor onPanel(QColor colour);

} // namespace echelon::theme
