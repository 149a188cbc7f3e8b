#pragma once

#include "widgets/jobs/job.h"
#include "widgets/preview/run.h"

#include <QTimer>

namespace echelon {

/// Flies a run, and shows one moment of it. A new run is flown to that moment in the background, while the
/// old one stays on show. The rest is flown in short slices between events, since views read it as it grows.
class RunBuilder : public QObject {
    Q_OBJECT

public:
    RunBuilder();

    /// Replaces the run. At step 0 that happens at once.
    void build(const Run& run, int step);
    void seek(int step);
    /// Takes a run that differs from the last only in its length, and in its cues from the moment on show.
    void amend(const Run& run);

    /// False until the first run has reached its moment. Only then is there a recording and a moment.
    bool hasRun() const { return m_shown != nullptr; }
    const Recording& recording() const { return *m_shown; }
    const Simulation& now() const { return *m_now; }
    /// The moment on show is not yet the one asked for, or is of an earlier run.
    bool isCatchingUp() const { return m_next || (m_now && m_now->step() != m_step); }
    /// The latest run is on show, and is flown to its end.
    bool isComplete() const { return !m_next && m_shown && m_shown->isComplete(); }

Q_SIGNALS:
    /// Another run was asked for.
    void runChanged();
    /// The moment on show, or how much is recorded, has changed.
    void advanced();

private:
    void flyNext();
    void showNext();
    void flySlice();
    void release(std::shared_ptr<Recording> recording);

    std::shared_ptr<Recording> m_shown;
    std::shared_ptr<Recording> m_next; ///< Belongs to the job until it has reached the step.
    const Simulation* m_now = nullptr;
    int m_step = 0;
    QTimer m_slices;
    Job m_releasing;
    Job m_flying{Job::Priority::Urgent};
};

} // namespace echelon
