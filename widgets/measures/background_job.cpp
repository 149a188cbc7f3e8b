#include "widgets/measures/background_job.h"

#ifdef Q_OS_LINUX
#include <sys/resource.h>
#include <unistd.h>
#endif

namespace echelon {
namespace {

/// Linux ignores Qt's low priority, and its idle priority starves on a busy machine. Niceness belongs
/// to the thread there, and passes to those that it starts.
void yieldToUiThread()
{
#ifdef Q_OS_LINUX
    constexpr int niceness = 5;
    setpriority(PRIO_PROCESS, gettid(), getpriority(PRIO_PROCESS, getpid()) + niceness);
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
        yieldToUiThread();
        perform(task);
    });
}

void BackgroundJob::cancel()
{
    m_stop.request_stop();
    m_pool.clear();
}

} // namespace echelon
