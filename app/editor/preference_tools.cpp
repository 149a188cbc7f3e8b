#include "app/editor/editor_parts.h"

namespace echelon {

void addPreferenceTools(const EditorParts& /*editor*/) {}

} // namespace echelon
