#include "widgets/measures/live_analysis.h"

#include "widgets/document/workspace.h"

namespace echelon {

LiveAnalysis::LiveAnalysis(const Workspace& workspace, QObject* parent)
    : QObject(parent)
    , m_workspace(workspace)
{
    // The edit itself gets the processors first.
    m_pause.setInterval(std::chrono::milliseconds(40));
    m_pause.setSingleShot(true);
    connect(&m_pause, &QTimer::timeout, this, &LiveAnalysis::analyse);
    connect(&workspace.document, &Document::changed, this, &LiveAnalysis::restart);
    connect(&workspace.document, &Document::replaced, this, [this] {
        m_quick = m_flown = {};
        m_latest = std::make_shared<FlownFindings>();
        restart();
        Q_EMIT updated();
    });
    connect(&workspace, &Workspace::rulesChanged, this, &LiveAnalysis::restart);
}

void LiveAnalysis::restart()
{
    m_isCurrent = false;
    m_job.cancel();
    m_pause.start();
}

void LiveAnalysis::analyse()
{
    const auto design = m_workspace.document.snapshot();
    const RuleSet rules = m_workspace.rules();
    m_job.start([design, rules](const Task& task) { return quickFindings(*design, rules, task.workers()); },
                [this, design](std::vector<Finding> findings) {
                    m_quick = {design, std::move(findings)};
                    Q_EMIT updated();
                });
    m_job.enqueue([design, rules, earlier = m_latest](
                      const Task& task) { return flownFindings(*design, rules, task.workers(), *earlier); },
                  [this, design](std::optional<FlownFindings> found) {
                      m_latest = std::make_shared<FlownFindings>(std::move(found).value());
                      m_flown = {design, m_latest->findings};
                      m_isCurrent = true;
                      Q_EMIT updated();
                  });
}

} // namespace echelon
