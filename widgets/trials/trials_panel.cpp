#include "widgets/trials/trials_panel.h"

#include "core/text/trial_text.h"
#include "widgets/document/workspace.h"
#include "widgets/enemies/enemy_text.h"
#include "widgets/preview/playback.h"
#include "widgets/style/controls.h"
#include "widgets/style/icons.h"
#include "widgets/style/number_field.h"
#include "widgets/style/plain_text.h"
#include "widgets/trials/trial_model.h"
#include "widgets/trials/trial_table.h"

#include <QComboBox>
#include <QLabel>
#include <QProgressBar>
#include <QToolButton>

namespace echelon {
namespace {

constexpr int approachCount = static_cast<int>(allOf<AttackFrom>().size());

/// Keeping a run as a scenario, or sending the design, leaves a trial's results as true as they were.
Design foughtPartOf(Design design)
{
    design.scenarios.clear();
    design.campaign = {};
    return design;
}

QLabel* wrappingLabel(const QString& text, QPalette::ColorRole role)
{
    QLabel* label = plainLabel(text);
    label->setWordWrap(true);
    label->setForegroundRole(role);
    return label;
}

} // namespace

TrialsPanel::TrialsPanel(Workspace& workspace, Playback& playback, AskForEnemy askForEnemy)
    : m_workspace(workspace)
    , m_playback(playback)
    , m_askForEnemy(std::move(askForEnemy))
    , m_enemyName(wrappingLabel({}, QPalette::WindowText))
    , m_runs(new NumberField({approachCount, maxTrialRuns}, 0))
    , m_approach(new QComboBox)
    , m_progress(new QProgressBar)
    , m_verdict(wrappingLabel({}, QPalette::WindowText))
    , m_status(wrappingLabel({}, QPalette::PlaceholderText))
    , m_model(new TrialModel(this))
    , m_results(new QWidget)
{
    m_runs->setAccessibleName(tr("Runs for each wing"));
    m_runs->setToolTip(asToolTip(tr("Each wing fights this often. More runs can tell closer wings apart.")));
    m_runs->setUnit(tr("runs"));
    m_runs->setSingleStep(10 * approachCount);
    m_runs->setValue(TrialSetup().runs);
    m_approach->setAccessibleName(tr("Where the enemy comes from"));
    m_approach->addItem(tr("From all sides"));
    for (const AttackFrom approach : allOf<AttackFrom>())
        m_approach->addItem(TrialText::name(approach));
    m_progress->setAccessibleName(tr("Progress of the trials"));
    m_verdict->setAccessibleName(tr("Verdict"));
    m_verdict->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_status->setAccessibleName(tr("State of the trials"));
    addActions();
    layOut();

    connect(m_approach, &QComboBox::activated, this, &TrialsPanel::showResults);
    connect(&m_job, &Job::progressed, m_progress, &QProgressBar::setValue);
    connect(&m_job, &Job::stateChanged, this, &TrialsPanel::showState);
    connect(&workspace, &Workspace::rulesChanged, this, &TrialsPanel::showState);
    connect(&workspace.document, &Document::changed, this, &TrialsPanel::showState);
    connect(&workspace.document, &Document::replaced, this, [this] {
        m_job.cancel();
        m_fought.reset();
        showResults();
    });
    showResults();
}

void TrialsPanel::addActions()
{
    MenuSection section = m_workspace.actions.section(Menu::Wing);
    m_choose = section.add({.id = "trials.chooseEnemy",
                            .text = tr("&Trials Against an Enemy…"),
                            .icon = icon("target"),
                            .tip = tr("Fights one enemy with each wing, and says which did better.")},
                           [this] { chooseEnemy(); });
    m_choose->setIconText(tr("Choose an Enemy…"));
    m_run = section.add({.id = "trials.run", .text = tr("Run the Trials Again"), .icon = icon("play")},
                        [this] { run(); });
    m_run->setIconText(tr("Run"));
    m_cancel = section.add({.id = "trials.cancel", .text = tr("Cancel the Trials"), .icon = icon("remove")},
                           [this] { m_job.cancel(); });
    m_cancel->setIconText(tr("Cancel"));
}

void TrialsPanel::layOut()
{
    QToolButton* choose = toolButton(m_choose, Qt::ToolButtonTextBesideIcon);
    m_runButton = toolButton(m_run, Qt::ToolButtonTextBesideIcon);
    m_cancelButton = toolButton(m_cancel, Qt::ToolButtonTextBesideIcon);
    for (QToolButton* button : {choose, m_runButton, m_cancelButton})
        button->setAutoRaise(false);
    m_enemyName->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QFont bold = font();
    bold.setBold(true);
    m_verdict->setFont(bold);

    auto* table = new TrialTable(*m_model);
    connect(table, &TrialTable::chosen, this, &TrialsPanel::play);
    QHBoxLayout* heading = rowOf({m_verdict, m_approach});
    heading->setStretchFactor(m_verdict, 1);
    QVBoxLayout* results = panelLayout(m_results);
    results->setContentsMargins({});
    results->addLayout(heading);
    results->addWidget(table, 1);

    QHBoxLayout* top = rowOf({choose, m_enemyName, m_runs, m_runButton, m_cancelButton});
    top->setStretchFactor(m_enemyName, 1);
    top->setSpacing(6);
    QVBoxLayout* layout = panelLayout(this);
    layout->addLayout(top);
    layout->addWidget(m_progress);
    layout->addWidget(m_status);
    layout->addWidget(m_results, 1);
    layout->addStretch();
    layout->addWidget(wrappingLabel(TrialText::caveat(), QPalette::PlaceholderText));
}

QString TrialsPanel::obstacle() const
{
    if (hasErrors(m_workspace.document.breaches()))
        return tr("Trials need a design without errors. Findings lists them.");
    if (!m_workspace.design().flagship() || m_workspace.design().usedWings().empty())
        return tr("Trials need a flagship, and a wing with ships in it.");
    return {};
}

void TrialsPanel::chooseEnemy()
{
    m_workspace.showPanel("trials");
    if (auto enemy = m_askForEnemy(tr("&Run Trials"))) {
        m_enemy = std::move(enemy);
        m_fought.reset();
        showResults();
        run();
    }
}

void TrialsPanel::run()
{
    m_workspace.showPanel("trials");
    if (!m_enemy || !obstacle().isEmpty())
        return;
    const Design& design = m_workspace.design();
    m_progress->setValue(0);
    m_job.start(
        [fought = Fought{foughtPartOf(design),
                         m_enemy->name,
                         {.enemies = m_enemy->ships,
                          .entries = usualTrialEntries(design),
                          .runs = qRound(m_runs->value()),
                          .rules = m_workspace.rules()}}](const Task& task) mutable {
            fought.trial = runTrial(fought.design, fought.setup, task.workers(), [&](double share) {
                               task.report(share);
                           }).value_or(Trial());
            return std::move(fought);
        },
        [this](Fought fought) {
            m_fought = std::move(fought);
            showResults();
        });
}

void TrialsPanel::showState()
{
    const bool isRunning = m_job.isRunning();
    const bool isOutdated = m_fought && (m_fought->setup.rules != m_workspace.rules() ||
                                         m_fought->design != foughtPartOf(m_workspace.design()));
    QString status = obstacle();
    m_run->setEnabled(m_enemy && status.isEmpty() && !isRunning);
    m_cancel->setEnabled(isRunning);
    m_runButton->setVisible(!isRunning);
    m_cancelButton->setVisible(isRunning);
    m_progress->setVisible(isRunning);
    m_enemyName->setText(m_enemy ? EnemyText::title(*m_enemy) : QString());
    m_model->setPlayable(!isOutdated);
    m_verdict->setEnabled(!isOutdated);

    if (status.isEmpty() && !m_enemy) {
        status =
            tr("Which of your wings fights best? Choose an enemy, and each wing meets it many times, from "
               "the front, a flank and the rear. So does the fleet with its formation off.");
    } else if (status.isEmpty() && isOutdated && !isRunning) {
        status = tr("The design has changed since these runs. Run them again.");
    }
    m_status->setText(status);
    m_status->setVisible(!status.isEmpty());
}

void TrialsPanel::showResults()
{
    m_results->setVisible(m_fought.has_value());
    if (m_fought) {
        Trial shown = m_fought->trial;
        for (TrialResult& result : shown.results) {
            std::erase_if(result.runs, [wanted = m_approach->currentIndex() - 1](const TrialRun& run) {
                return wanted >= 0 && run.engagement.approach != static_cast<AttackFrom>(wanted);
            });
        }
        m_verdict->setText(TrialText::verdict(m_fought->design, shown));
        m_model->show(m_fought->design, std::move(shown));
    }
    showState();
}

void TrialsPanel::play(const QModelIndex& index)
{
    const TrialRun* run = m_model->runAt(index);
    if (!run || !m_fought)
        return;
    const TrialReplay replay = replayOf(m_fought->design, m_fought->setup, *run);
    if (run->engagement.wing)
        m_workspace.selection.setWing(*run->engagement.wing);
    m_playback.setChoice(
        {.id = QStringLiteral("trial/%1/%2").arg(index.row()).arg(index.column()),
         .name = tr("%1: %2", "Worst run: Hegemony")
                     .arg(m_model->headerData(index.row(), Qt::Vertical, Qt::DisplayRole).toString(),
                          m_fought->enemy),
         .fit = [scenario = replay.scenario](const Design&, WingIndex) { return scenario; },
         .options = replay.options});
    m_playback.setPlaying(true);
    m_workspace.showPanel("preview");
}

} // namespace echelon
