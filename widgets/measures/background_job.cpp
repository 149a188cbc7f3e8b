#include "widgets/measures/background_job.h"

namespace echelon {

void BackgroundJob::Task::post(std::function<void()> deliver) const
{
    const auto unlessCancelled = [token = stop, call = std::move(deliver)] {
        if (!token.stop_requested())
            call();
    };
    QMetaObject::invokeMethod(receiver, unlessCancelled, Qt::QueuedConnection);
}

BackgroundJob::BackgroundJob()
{
    m_pool.setMaxThreadCount(1);
    m_pool.setThreadPriority(QThread::LowPriority);
}

BackgroundJob::~BackgroundJob()
{
    cancel();
    m_pool.waitForDone();
}

void BackgroundJob::start(std::function<void(const Task&)> work)
{
    cancel();
    m_stop = {};
    m_pool.start([task = Task{m_stop.get_token(), &m_pool}, perform = std::move(work)] { perform(task); });
}

void BackgroundJob::cancel()
{
    m_stop.request_stop();
    m_pool.clear();
}

} // namespace echelon
