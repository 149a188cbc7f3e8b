#pragma once

namespace echelon {

/// Loads the catalog for the user's language, over English's plural forms. Needs the application object.
void installTranslations();

} // namespace echelon
