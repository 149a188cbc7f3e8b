#include "app/editor/docks.h"
#include "app/editor/editor_parts.h"
#include "widgets/document/workspace.h"
#include "widgets/preview/preview_panel.h"
#include "widgets/scenario/scenario_panel.h"

namespace echelon {

void addScenarioTools(const EditorParts& editor)
{
    auto* panel = new ScenarioPanel(editor.workspace, editor.playback, editor.preview.view());
    editor.docks.add("scenario", ScenarioPanel::tr("Scenario"), panel, Place::Fleet);
    QObject::connect(panel, &ScenarioPanel::wanted, panel,
                     [&workspace = editor.workspace] { workspace.showPanel("scenario"); });
}

} // namespace echelon
