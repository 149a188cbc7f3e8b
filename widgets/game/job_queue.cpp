#include "widgets/game/job_queue.h"

namespace echelon {

void JobQueue::add(Job job)
{
    m_jobs.push_back(std::move(job));
    if (m_jobs.size() == 1)
        startNext();
}

void JobQueue::cancel()
{
    if (!isBusy())
        return;
    m_jobs.resize(1);
    m_thread.request_stop();
}

void JobQueue::startNext()
{
    if (isBusy()) {
        m_thread = std::jthread([this, job = m_jobs.front()](const std::stop_token& stop) {
            QMetaObject::invokeMethod(
                this, [this, finish = perform(job, stop)] { conclude(finish); }, Qt::QueuedConnection);
        });
    }
    Q_EMIT changed();
}

JobQueue::Finish JobQueue::perform(const Job& job, const std::stop_token& stop)
{
    int shown = 0;
    const auto report = [&](double fraction) {
        if (const int percent = qRound(fraction * 100); std::exchange(shown, percent) != percent)
            Q_EMIT progressed(percent);
    };
    try {
        return job.work({report, [&] { return stop.stop_requested(); }});
    } catch (const LoadCancelled&) {
        return {};
    } catch (const FileError& error) {
        return [fail = job.fail, message = error.message()] { fail(message); };
    }
}

void JobQueue::conclude(const Finish& finish)
{
    // The queue moves on first, since finishing may wait on a dialog.
    m_jobs.pop_front();
    startNext();
    if (finish)
        finish();
}

} // namespace echelon
