#pragma once

#include "core/analysis/findings.h"
#include "widgets/jobs/job.h"

#include <QTimer>

namespace echelon {

struct Workspace;

/// Findings, with the design that they speak of.
struct Report {
    std::shared_ptr<const Design> design;
    std::vector<Finding> findings;
};

/// Keeps the findings and the switch table current, under the workspace's rules. The old ones stand
/// until the new arrive, so that the panels do not flicker with each edit.
class LiveAnalysis : public QObject {
    Q_OBJECT

public:
    LiveAnalysis(const Workspace& workspace, QObject* parent);

    const Report& quick() const { return m_quick; }
    const Report& flown() const { return m_flown; }
    const SwitchTable& table() const { return m_latest->table; }
    /// False while flown() and table() are from before the last edit.
    bool isCurrent() const { return m_isCurrent; }

Q_SIGNALS:
    void updated();

private:
    void restart();
    void analyse();

    const Workspace& m_workspace;
    Report m_quick;
    Report m_flown;
    std::shared_ptr<const FlownFindings> m_latest = std::make_shared<FlownFindings>();
    bool m_isCurrent = false;
    QTimer m_pause;
    Job m_job;
};

} // namespace echelon
