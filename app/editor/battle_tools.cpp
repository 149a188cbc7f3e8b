#include "app/editor/docks.h"
#include "app/editor/editor_parts.h"
#include "widgets/document/workspace.h"
#include "widgets/preview/preview_panel.h"
#include "widgets/preview/preview_view.h"
#include "widgets/scenario/scenario_panel.h"
#include "widgets/trials/report_card.h"
#include "widgets/trials/trials_panel.h"

namespace echelon {

void addBattleTools(const EditorParts& editor, GameLink& link)
{
    const AskForEnemy askForEnemy = EnemyDialog::asker(editor.workspace, link, editor.window);
    auto* panel = new ScenarioPanel(editor.workspace, editor.playback, editor.preview.view(), askForEnemy);
    editor.docks.add("scenario", ScenarioPanel::tr("Scenario"), panel, Place::Fleet);
    editor.docks.add("trials", TrialsPanel::tr("Trials"),
                     new TrialsPanel(editor.workspace, editor.playback, askForEnemy), Place::Preview);
    new ReportCard(editor.playback, editor.preview.view());
}

} // namespace echelon
