#include "widgets/measures/rules_dialog.h"

#include "core/text/explanations.h"
#include "widgets/document/workspace.h"
#include "widgets/measures/comparison_view.h"
#include "widgets/preview/playback.h"
#include "widgets/style/controls.h"

#include <QDialogButtonBox>

namespace echelon {

void RulesDialog::addAction(Workspace& workspace, Playback& playback, QWidget& window)
{
    workspace.actions.section(Menu::Preview)
        .add({.id = "measures.compareRules",
              .text = tr("Co&mpare with the Mod as Described…"),
              .tip = tr("Plays the preview's run twice, side by side: as the mod flies it in the game, and "
                        "as its description says.")},
             [&workspace, &playback, &window] {
                 RulesDialog dialog(workspace, playback, window);
                 execWithPreviewPaused(dialog, playback);
             });
}

RulesDialog::RulesDialog(const Workspace& workspace, const Playback& playback, QWidget& window)
    : QDialog(&window)
{
    setWindowTitle(tr("In the Game and as Described: %1").arg(playback.choice().name));
    auto* view = new ComparisonView(workspace.art);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(view, 1);
    layout->addWidget(buttons);

    const auto under = [&](RuleSet rules) {
        Run run = playback.run();
        run.options.rules = rules;
        return ComparisonView::Entry{Explanations::name(rules), run};
    };
    view->compare({under(RuleSet::Released), under(RuleSet::Documented)});
    resize(window.size() * 0.85);
}

int execWithPreviewPaused(QDialog& dialog, Playback& playback)
{
    const bool wasPlaying = playback.isPlaying();
    playback.setPlaying(false);
    const int result = dialog.exec();
    playback.setPlaying(wasPlaying);
    return result;
}

} // namespace echelon
