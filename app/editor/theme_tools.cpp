#include "app/editor/editor_parts.h"

namespace echelon {

void addThemeTools(const EditorParts& /*editor*/) {}

} // namespace echelon
