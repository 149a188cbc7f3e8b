#include "widgets/tuning/tune_dialog.h"

#include "core/text/finding_text.h"
#include "core/text/tuning_text.h"
#include "widgets/style/controls.h"
#include "widgets/style/plain_text.h"
#include "widgets/tuning/limits_page.h"
#include "widgets/tuning/result_page.h"

#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QStackedWidget>

namespace echelon {

TuneDialog::TuneDialog(Design design, TuningOptions& options, const ShipArt& art, QWidget& window)
    : QDialog(&window)
    , m_given(std::move(design))
    , m_options(options)
    , m_art(art)
    , m_pages(new QStackedWidget)
    , m_progress(new QProgressBar)
    , m_status(plainLabel({}))
    , m_start(new QPushButton(tr("&Tune")))
    , m_stop(new QPushButton(tr("St&op")))
    , m_back(new QPushButton(tr("&Back")))
    , m_accept(new QPushButton(tr("&Accept")))
{
    setWindowTitle(tr("Tune the Wing Switches"));
    m_pages->addWidget(new LimitsPage(m_given, options, art));
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_pages, 1);
    layout->addLayout(createFooter());
    enter(Stage::Limits, tr("Searches for fewer hull hits and quicker switches. Pins are saved with the "
                            "design, and nothing else changes until you accept."));
    resize(QSize(1100, 680).boundedTo(window.size() * 0.92));
}

QLayout* TuneDialog::createFooter()
{
    constexpr int progressWidth = 200;

    auto* leave = new QPushButton(tr("Close"));
    m_progress->setAccessibleName(tr("Progress"));
    m_progress->setFixedWidth(progressWidth);
    m_status->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_status->setWordWrap(true);
    connect(m_start, &QPushButton::clicked, this, &TuneDialog::search);
    connect(m_stop, &QPushButton::clicked, this, [this] { enter(Stage::Limits, tr("Stopped.")); });
    connect(m_back, &QPushButton::clicked, this, [this] { enter(Stage::Limits); });
    connect(m_accept, &QPushButton::clicked, this, &QDialog::accept);
    connect(leave, &QPushButton::clicked, this, &QDialog::reject);
    QHBoxLayout* footer = rowOf({m_status, m_progress, m_start, m_stop, m_back, m_accept, leave});
    footer->setStretchFactor(m_status, 1);
    footer->setSpacing(6);
    return footer;
}

void TuneDialog::enter(Stage stage, const QString& status)
{
    m_job.cancel();
    if (stage != Stage::Result)
        delete m_pages->widget(1);
    m_pages->setCurrentIndex(m_pages->count() - 1);
    m_pages->setEnabled(stage != Stage::Search);
    m_status->setText(status);
    m_progress->setRange(0, 0);
    m_progress->setVisible(stage == Stage::Search);
    m_back->setVisible(stage == Stage::Result);
    const std::array forward{m_start, m_stop, m_accept};
    QPushButton* next = forward[static_cast<std::size_t>(stage)];
    for (QPushButton* button : forward)
        button->setVisible(button == next);
    next->setDefault(true);
    next->setFocus();
}

void TuneDialog::search()
{
    enter(Stage::Search, tr("Flying the switches as they are…"));
    const auto work = [this, design = m_given, options = m_options](const Task& task) {
        return tune(design, options, task.workers(), [&](const TuningProgress& progress) {
            task.post([this, progress] { showProgress(progress); });
        });
    };
    m_job.start(work, [this](const std::optional<Tuning>& tuning) { showResult(tuning.value()); });
}

void TuneDialog::showProgress(const TuningProgress& progress)
{
    // The first stage is the longest, so the bar just shows that it is busy until that is done.
    m_progress->setMaximum(progress.share > 0 ? 100 : 0);
    m_progress->setValue(qRound(100 * progress.share));
    m_status->setText(tr("Best so far: hull hits %1, mean time to form %2")
                          .arg(progress.best.hullHits)
                          .arg(FindingText::timeToForm(progress.best.meanSeconds)));
}

void TuneDialog::showResult(const Tuning& tuning)
{
    if (tuning.design == m_given)
        return enter(Stage::Limits, TuningText::verdict(m_given, tuning));
    m_tuned = tuning.design;
    m_pages->addWidget(new ResultPage(m_given, tuning, m_options.rules, m_art));
    enter(Stage::Result, tr("Accepting is one step, which Undo takes back."));
}

} // namespace echelon
