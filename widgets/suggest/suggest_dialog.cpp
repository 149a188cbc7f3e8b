#include "widgets/suggest/suggest_dialog.h"

#include "core/base/find.h"
#include "core/model/roster.h"
#include "core/text/suggest_text.h"
#include "widgets/document/workspace.h"
#include "widgets/measures/rules_dialog.h"
#include "widgets/style/controls.h"
#include "widgets/style/plain_text.h"
#include "widgets/suggest/proposal_page.h"

#include <QCheckBox>
#include <QLabel>
#include <QPushButton>
#include <QStackedWidget>

#include <utility>

namespace echelon {

void SuggestDialog::addAction(Workspace& workspace, Playback& playback, QWidget& window)
{
    const auto open = [&workspace, &playback, &window] {
        if (hasErrors(workspace.document.breaches()))
            return showNotice(&window, tr("Wings cannot be suggested yet."),
                              tr("Fix the errors that Findings lists first."));
        SuggestDialog dialog(workspace, window);
        // Its result would undo any change that reaches the design meanwhile.
        connect(&workspace.document, &Document::changed, &dialog, &QDialog::reject);
        if (execWithPreviewPaused(dialog, playback) == QDialog::Accepted)
            dialog.applyTo(workspace);
    };
    workspace.actions.section(Menu::Wing)
        .add({.id = "wing.suggest",
              .text = tr("Su&ggest Wings…"),
              .keys = {Qt::CTRL | Qt::SHIFT | Qt::Key_T},
              .tip = tr("Proposes a battle line, a ring and more for the ships that deploy.")},
             open);
}

SuggestDialog::SuggestDialog(const Workspace& workspace, QWidget& window)
    : QDialog(&window)
    , m_workspace(workspace)
    , m_given(workspace.document.snapshot())
    , m_pages(new QStackedWidget)
    , m_message(plainLabel({}))
    , m_picksRoster(new QCheckBox(tr("&Pick who deploys, up to %1 DP").arg(m_given->budget)))
    , m_roster(plainLabel({}))
    , m_accept(new QPushButton(tr("&Accept")))
{
    setWindowTitle(tr("Suggest Wings"));
    m_message->setAlignment(Qt::AlignCenter);
    m_message->setWordWrap(true);
    m_pages->addWidget(m_message);
    m_picksRoster->setToolTip(tr("Leaves ships at home while you are over the budget, and fills what is "
                                 "left of it with the best warships."));
    m_picksRoster->setChecked(deployedDp(*m_given) > m_given->budget);
    m_roster->setWordWrap(true);
    m_roster->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_accept->setDefault(true);
    m_accept->setToolTip(tr("Takes all that is ticked, as one step that Undo takes back."));
    auto* leave = new QPushButton(tr("Cancel"));

    QHBoxLayout* footer = rowOf({m_picksRoster, m_roster, m_accept, leave});
    footer->setStretchFactor(m_roster, 1);
    footer->setSpacing(10);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_pages, 1);
    layout->addLayout(footer);
    resize(QSize(1180, 680).boundedTo(window.size() * 0.94));

    connect(m_picksRoster, &QCheckBox::toggled, this, &SuggestDialog::search);
    connect(m_accept, &QPushButton::clicked, this, &QDialog::accept);
    connect(leave, &QPushButton::clicked, this, &QDialog::reject);
    search();
}

void SuggestDialog::search()
{
    delete std::exchange(m_proposal, nullptr);
    m_accept->setEnabled(false);
    m_roster->clear();
    m_message->setText(tr("Laying out the wings, and flying the switches between them…"));
    const SuggestOptions options{m_picksRoster->isChecked() ? std::optional(m_given->budget) : std::nullopt,
                                 m_workspace.rules()};
    m_job.start(
        [design = m_given, options](const Task& task) { return suggest(*design, options, task.workers()); },
        [this](std::optional<Suggestion> suggestion) { showSuggestion(std::move(suggestion).value()); });
}

void SuggestDialog::showSuggestion(Suggestion suggestion)
{
    if (suggestion.wings.empty())
        return m_message->setText(SuggestText::tooFewShips());
    SuggestText::nameWings(suggestion);
    const SuggestText text(suggestion);
    m_roster->setText((text.roster(*m_given) + u' ' + text.leftOut()).trimmed());
    m_proposal = new ProposalPage(*m_given, std::move(suggestion), m_workspace.art);
    m_pages->setCurrentIndex(m_pages->addWidget(m_proposal));
    m_proposal->setFocus();
    m_accept->setEnabled(true);
}

void SuggestDialog::applyTo(Workspace& workspace) const
{
    const Acceptance acceptance = m_proposal->acceptance();
    workspace.document.edit(tr("Take the suggested wings"), [&](Design& design) {
        acceptSuggestion(design, m_proposal->suggestion(), acceptance);
    });
    if (const auto* first = findIf(acceptance.targets, [](const auto& target) { return target.has_value(); }))
        workspace.selection.setWing(**first);
}

} // namespace echelon
