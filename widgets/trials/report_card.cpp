#include "widgets/trials/report_card.h"

#include "core/analysis/trial.h"
#include "core/text/trial_text.h"
#include "widgets/preview/playback.h"
#include "widgets/style/plain_text.h"

#include <QGridLayout>
#include <QLabel>

namespace echelon {

ReportCard::ReportCard(const Playback& playback, QWidget& view)
    : m_playback(playback)
    , m_outcome(plainLabel({}))
{
    setAccessibleName(tr("Battle report"));
    setFrameShape(StyledPanel);
    setAutoFillBackground(true);
    setAttribute(Qt::WA_NoMousePropagation); // A click on the view would send the flagship there.
    m_outcome->setWordWrap(true);

    auto* grid = new QGridLayout(this);
    grid->setVerticalSpacing(2);
    grid->setHorizontalSpacing(16);
    grid->addWidget(m_outcome, 0, 0, 1, 2);
    for (const BattleMeasure measure : allOf<BattleMeasure>()) {
        const int row = grid->rowCount();
        QLabel* name = plainLabel(TrialText::name(measure));
        name->setForegroundRole(QPalette::PlaceholderText);
        name->setToolTip(asToolTip(TrialText::meaning(measure)));
        m_figures[measure] = plainLabel({});
        m_figures[measure]->setAccessibleName(name->text());
        grid->addWidget(name, row, 0);
        grid->addWidget(m_figures[measure], row, 1, Qt::AlignRight);
    }

    auto* corner = new QVBoxLayout(&view);
    corner->setSizeConstraint(QLayout::SetNoConstraint);
    corner->addWidget(this, 0, Qt::AlignBottom | Qt::AlignRight);
    hide();
    connect(&playback, &Playback::advanced, this, &ReportCard::follow);
}

void ReportCard::follow()
{
    const Simulation& now = m_playback.now();
    if (!now.battle() || now.step() == 0)
        return hide();
    // A scenario may have no enemy, or none before its second wave.
    const auto& losses = m_playback.recording().log().losses;
    const bool hasLosses = !losses.empty() && losses.front().step <= now.step();
    const bool isOver =
        now.step() == m_playback.recording().lastStep() || (hasLosses && isDecided(now.world()));
    if (isOver) {
        const BattleReport report = reportOf(now);
        m_outcome->setText(TrialText::outcome(report));
        for (const BattleMeasure measure : allOf<BattleMeasure>())
            m_figures[measure]->setText(TrialText::figure(measure, report.figures[measure]));
    }
    setVisible(isOver);
}

} // namespace echelon
