#include "widgets/preview/run_builder.h"

#include "core/model/scenario_limits.h"

#include <QDeadlineTimer>

namespace echelon {

RunBuilder::RunBuilder()
{
    m_slices.setSingleShot(true);
    connect(&m_slices, &QTimer::timeout, this, &RunBuilder::flySlice);
}

void RunBuilder::build(const Run& run, int step)
{
    m_flying.cancel();
    m_slices.stop();
    release(std::exchange(m_next, std::make_shared<Recording>(*run.design, run.scenario, run.options)));
    m_step = std::clamp(step, 0, m_next->lastStep());
    Q_EMIT runChanged();
    if (m_step == 0)
        showNext();
    else
        flyNext();
}

void RunBuilder::amend(const Run& run)
{
    if (m_next)
        return build(run, m_now->step());
    const Scenario scenario = withinLimits(run.scenario);
    m_shown->amend(m_now->step(), scenario.cues, scenario.seconds);
    Q_EMIT runChanged();
    m_slices.start(0);
    seek(m_now->step());
}

void RunBuilder::seek(int step)
{
    m_step = step;
    if (m_next)
        return flyNext();
    if (m_step > m_shown->recordedStep())
        return flySlice();
    m_now = &m_shown->at(m_step);
    Q_EMIT advanced();
}

void RunBuilder::flyNext()
{
    m_flying.start([next = m_next, step = m_step](
                       const Task& task) { next->recordTo(step, [&] { return task.isStopped(); }); },
                   [this] { showNext(); });
}

void RunBuilder::showNext()
{
    constexpr std::chrono::milliseconds timeToPaint{16};

    release(std::exchange(m_shown, std::move(m_next)));
    m_slices.start(timeToPaint);
    seek(m_step);
}

void RunBuilder::flySlice()
{
    constexpr std::chrono::milliseconds sliceTime{6};

    const QDeadlineTimer slice(sliceTime);
    const int goal = m_step > m_shown->recordedStep() ? m_step : m_shown->lastStep();
    m_shown->recordTo(goal, [&] { return slice.hasExpired(); });
    if (!m_shown->isComplete())
        m_slices.start(0);
    m_now = &m_shown->at(std::min(m_step, m_shown->recordedStep()));
    Q_EMIT advanced();
}

/// Freeing a long run takes longer than a frame.
void RunBuilder::release(std::shared_ptr<Recording> recording)
{
    if (recording)
        m_releasing.enqueue([last = std::move(recording)](const Task&) mutable { last.reset(); });
}

} // namespace echelon
