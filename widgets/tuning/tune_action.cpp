#include "widgets/tuning/tune_action.h"

#include "widgets/document/workspace.h"
#include "widgets/measures/rules_dialog.h"
#include "widgets/preview/playback.h"
#include "widgets/style/plain_text.h"
#include "widgets/tuning/tune_dialog.h"

namespace echelon {

TuneAction::TuneAction(Workspace& workspace, Playback& playback, QWidget& window, QObject* parent)
    : QObject(parent)
    , m_workspace(workspace)
    , m_playback(playback)
    , m_window(window)
    , m_action(
          workspace.actions.lastSection(Menu::Wing)
              .add({.id = "tuning.tune",
                    .text = tr("T&une…"),
                    .keys = {Qt::CTRL | Qt::Key_T},
                    .tip = tr("Searches for a design whose switches have fewer hull hits and form sooner.")},
                   [this] { openDialog(); }))
{
    connect(&workspace.document, &Document::replaced, this, [this] { m_options = {}; });
}

QString TuneAction::obstacle() const
{
    if (hasErrors(m_workspace.document.breaches()))
        return tr("Fix the errors that Findings lists first.");
    if (wingPairs(m_workspace.design()).empty())
        return tr("A switch needs two wings that hold slots.");
    if (const auto wing = leaderlessWing(m_workspace.design(), m_workspace.rules()))
        return tr("No flagship or admiral leads wing %1.").arg(*wing + 1);
    return {};
}

void TuneAction::openDialog()
{
    if (const QString cause = obstacle(); !cause.isEmpty())
        return showNotice(&m_window, tr("This design cannot be tuned yet."), cause);

    Document& document = m_workspace.document;
    m_options.rules = m_workspace.rules();
    TuneDialog dialog(document.design(), m_options, m_workspace.art, m_window);
    // Its result would undo any change that reaches the design meanwhile.
    connect(&document, &Document::changed, &dialog, &QDialog::reject);
    const std::shared_ptr<const Design> given = document.snapshot();
    if (execWithPreviewPaused(dialog, m_playback) == QDialog::Accepted)
        document.edit(tr("Tune the switches"), [&](Design& design) { design = dialog.tuned(); });
    else if (document.snapshot() == given)
        document.edit(tr("Set the pins"), [&](Design& design) { design = dialog.pinned(); });
}

} // namespace echelon
