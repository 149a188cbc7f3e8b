#include "widgets/scenario/cue_page.h"

#include "core/model/scenario_edits.h"
#include "core/model/scenario_limits.h"
#include "core/text/battle_text.h"
#include "core/text/names.h"
#include "widgets/document/workspace.h"
#include "widgets/scenario/scenario_fields.h"
#include "widgets/style/controls.h"
#include "widgets/style/icons.h"

#include <QListWidget>
#include <QToolButton>

namespace echelon {

CuePage::CuePage(ScenarioEditor& editor, const QList<QAction*>& adders)
    : m_editor(editor)
    , m_list(new QListWidget)
    , m_form(new BoundForm<Cue>(std::bind_front(&CuePage::editCue, this)))
    , m_remove(editor.workspace()
                   .actions.section(Menu::Scenario)
                   .add({"scenario.removeCue",
                         tr("Remove the Chosen C&ue"),
                         {QKeySequence::Delete},
                         icon("remove"),
                         {},
                         m_list},
                        [this] {
                            m_editor.edit(tr("Remove Cue"), [this](Scenario& scenario) {
                                removeCue(scenario, m_list->currentRow());
                            });
                        }))
{
    m_list->setAccessibleName(tr("Cues"));
    m_list->setUniformItemSizes(true);
    m_list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_list->setMinimumHeight(3 * fontMetrics().height());
    addFields();

    QHBoxLayout* buttons = rowOf({});
    for (QAction* action : adders)
        buttons->addWidget(toolButton(action, Qt::ToolButtonTextOnly));
    buttons->addStretch();
    buttons->addWidget(toolButton(m_remove));
    QVBoxLayout* layout = panelLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(buttons);
    layout->addWidget(m_list, 1);
    layout->addWidget(m_form);

    connect(m_list, &QListWidget::currentRowChanged, this, [this] {
        ++m_choices;
        showCue();
    });
    connect(&editor, &ScenarioEditor::changed, this, &CuePage::showCue);
    showCue();
}

void CuePage::addFields()
{
    m_form->addNumber(tr("At"), {runSecondsLimits, 2, tr("s")}, &Cue::seconds);
    m_form->addPart<SwitchWing>([](auto& cue) { return std::get_if<SwitchWing>(&cue.action); })
        .addChoice(
            tr("Switch to"),
            [this](SwitchWing action) {
                return Choices{ScenarioFields::wingNames(m_editor.design()), action.wing};
            },
            [](SwitchWing& action, int wing) { action.wing = wing; });
    m_form->addPart<CallTarget>([](auto& cue) { return std::get_if<CallTarget>(&cue.action); })
        .addChoice(
            tr("Target"),
            [this](CallTarget call) {
                return Choices{QStringList(tr("None")) + BattleText::hostiles(*m_editor.scenario()),
                               call.hostile.value_or(-1) + 1};
            },
            [](CallTarget& call, int choice) {
                call.hostile = choice > 0 ? std::optional(choice - 1) : std::nullopt;
            });
}

void CuePage::editCue(const QString& field, const BoundForm<Cue>::Change& change)
{
    int row = m_list->currentRow();
    const auto apply = [&](Scenario& scenario) {
        if (row < 0 || row >= std::ssize(scenario.cues))
            return;
        Cue& cue = scenario.cues[row];
        const double before = cue.seconds;
        change(cue);
        const double after = std::exchange(cue.seconds, before);
        row = moveCue(scenario, row, after).value_or(row);
        // The list must follow the cue before the edit is shown, or the fields would show another.
        const QSignalBlocker blocker(m_list);
        m_list->setCurrentRow(row);
    };
    m_editor.edit(tr("Edit Cue"), apply, field.isEmpty() ? field : field + QString::number(m_choices));
}

void CuePage::display(const Scenario& scenario)
{
    const QSignalBlocker blocker(m_list);
    const int row = m_list->currentRow();
    const QStringList hostiles = BattleText::hostiles(scenario);
    QStringList lines;
    for (const Cue& cue : scenario.cues) {
        const double seconds = std::clamp(cue.seconds, runSecondsLimits.least, runSecondsLimits.most);
        lines << tr("%1  %2").arg(Names::clock(seconds), BattleText::action(cue.action, hostiles));
    }
    m_list->clear();
    m_list->addItems(lines);
    m_list->setCurrentRow(std::min(std::max(row, 0), m_list->count() - 1));
    showCue();
}

void CuePage::chooseCue(int index)
{
    m_list->setCurrentRow(index);
}

void CuePage::showCue()
{
    const Scenario* scenario = m_editor.part().kind == PartKind::Timeline ? m_editor.scenario() : nullptr;
    const int row = m_list->currentRow();
    const bool hasCue = scenario && row >= 0 && row < std::ssize(scenario->cues);
    m_remove->setEnabled(hasCue);
    m_form->setVisible(hasCue);
    if (hasCue)
        m_form->display(scenario->cues[row]);
}

} // namespace echelon
