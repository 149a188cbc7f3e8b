#include "app/editor/docks.h"
#include "app/editor/editor_parts.h"
#include "widgets/cover/cover_panel.h"
#include "widgets/document/workspace.h"
#include "widgets/findings/findings_panel.h"
#include "widgets/measures/live_analysis.h"
#include "widgets/measures/plot_strip.h"
#include "widgets/measures/rules_dialog.h"
#include "widgets/measures/switch_panel.h"
#include "widgets/preview/preview_panel.h"
#include "widgets/sharing/share_actions.h"
#include "widgets/suggest/suggest_dialog.h"
#include "widgets/tuning/tune_action.h"

namespace echelon {

void addAnalysisTools(const EditorParts& editor)
{
    Workspace& workspace = editor.workspace;
    Playback& playback = editor.playback;
    const auto* analysis = new LiveAnalysis(workspace, &editor.owner);
    SuggestDialog::addAction(workspace, playback, editor.window);
    QAction* tune = (new TuneAction(workspace, playback, editor.window, &editor.owner))->action();
    RulesDialog::addAction(workspace, playback, editor.window);
    new ShareActions(workspace, playback, editor.window, &editor.owner);

    editor.docks.add("cover", CoverPanel::tr("Cover"), new CoverPanel(workspace), Place::Preview);
    editor.docks.add("findings", FindingsPanel::tr("Findings"),
                     new FindingsPanel(workspace, playback, *analysis, *tune), Place::BelowPreview);
    editor.docks.add("switches", SwitchPanel::tr("Switches"),
                     new SwitchPanel(workspace, playback, *analysis, *tune), Place::BelowPreview);
    editor.preview.addBelowTimeline(
        new PlotStrip(workspace, playback, editor.preview.timeline(), &editor.preview));
}

} // namespace echelon
