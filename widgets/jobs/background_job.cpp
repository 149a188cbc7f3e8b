#include "widgets/jobs/background_job.h"

#ifdef Q_OS_LINUX
#include <sys/resource.h>
#endif

namespace echelon {
namespace {

/// On Linux Qt's low priority does nothing. There a thread has its own niceness, and passes it on to those
/// that it starts.
void giveWayToTheWindow()
{
#ifdef Q_OS_LINUX
    constexpr int niceness = 5;
    setpriority(PRIO_PROCESS, 0, std::max(niceness, getpriority(PRIO_PROCESS, 0)));
#endif
}

} // namespace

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
    m_pool.start([task = Task{m_stop.get_token(), &m_pool}, perform = std::move(work)] {
        giveWayToTheWindow();
        perform(task);
    });
}

void BackgroundJob::cancel()
{
    m_stop.request_stop();
    m_pool.clear();
}

} // namespace echelon
