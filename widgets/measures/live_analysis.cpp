#include "widgets/measures/live_analysis.h"

#include "widgets/document/document.h"
#include "widgets/preview/playback.h"

namespace echelon {

LiveAnalysis::LiveAnalysis(const Document& document, const Playback& playback, QObject* parent)
    : QObject(parent)
    , m_document(document)
    , m_rules(playback.rules())
{
    // The edit itself gets the processors first.
    m_pause.setInterval(std::chrono::milliseconds(40));
    m_pause.setSingleShot(true);
    connect(&m_pause, &QTimer::timeout, this, &LiveAnalysis::analyse);
    connect(&document, &Document::changed, this, &LiveAnalysis::restart);
    connect(&document, &Document::replaced, this, [this] {
        m_quick = m_flown = {};
        m_latest = std::make_shared<FlownFindings>();
        restart();
        Q_EMIT updated();
    });
    connect(&playback, &Playback::settingsChanged, this, [this, &playback] {
        if (std::exchange(m_rules, playback.rules()) != playback.rules())
            restart();
    });
}

void LiveAnalysis::restart()
{
    m_isCurrent = false;
    m_job.cancel();
    m_pause.start();
}

void LiveAnalysis::analyse()
{
    m_job.start([this, design = m_document.snapshot(), rules = m_rules,
                 earlier = m_latest](const BackgroundJob::Task& task) {
        task.post([this, report = Report{design, quickFindings(*design, rules)}] {
            m_quick = report;
            Q_EMIT updated();
        });
        if (auto found = flownFindings(*design, rules, {task.stop}, *earlier)) {
            task.post([this, design, result = std::make_shared<FlownFindings>(std::move(*found))] {
                m_flown = {design, result->findings};
                m_latest = result;
                m_isCurrent = true;
                Q_EMIT updated();
            });
        }
    });
}

} // namespace echelon
