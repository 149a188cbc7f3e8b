#pragma once

namespace echelon {

class Language;

/// Installs the language that the player chose, or else the locale's. Needs the application object.
void installTranslations();
/// Installs our catalog and Qt's, in place of any language installed before.
void installTranslations(const Language& language);

} // namespace echelon
