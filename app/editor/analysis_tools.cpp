#include "app/editor/docks.h"
#include "app/editor/editor_parts.h"
#include "widgets/findings/findings_panel.h"

namespace echelon {

void addAnalysisTools(const EditorParts& editor)
{
    editor.docks.add("findings", FindingsPanel::tr("Findings"), new FindingsPanel(editor.workspace),
                     Place::BelowPreview);
}

} // namespace echelon
