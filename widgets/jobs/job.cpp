#include "widgets/jobs/job.h"

#include <QApplication>
#include <QMessageBox>
#include <QPointer>
#include <QTextDocument>

#ifdef Q_OS_LINUX
#include <sys/resource.h>
#endif

namespace echelon {
namespace {

constexpr int wholeInPercent = 100;

/// On Linux Qt's low priority does nothing. There a thread has its own niceness, and passes it on to those
/// that it starts.
void lowerThreadPriority()
{
#ifdef Q_OS_LINUX
    constexpr int niceness = 5;
    setpriority(PRIO_PROCESS, 0, std::max(niceness, getpriority(PRIO_PROCESS, 0)));
#endif
}

/// One box serves all jobs and does not block, since work that follows each edit may fail after each.
void showJobFailure(const QString& cause)
{
    static QPointer<QMessageBox> box;
    if (!box) {
        box = new QMessageBox(QMessageBox::Warning, {},
                              Job::tr("Work in the background failed. Your design is not affected."),
                              QMessageBox::Ok, QApplication::activeWindow());
        box->setAttribute(Qt::WA_DeleteOnClose);
        box->setModal(false);
    }
    box->setInformativeText(Qt::convertFromPlainText(cause, Qt::WhiteSpaceNormal));
    box->show();
}

} // namespace

Task::Task(QPromise<Callback>& promise, QFutureWatcherBase& watcher, std::stop_token stop)
    : m_promise(promise)
    , m_watcher(watcher)
    , m_stop(std::move(stop))
{
}

void Task::report(double share) const
{
    m_promise.setProgressValue(qRound(share * wholeInPercent));
}

void Task::post(Callback deliver) const
{
    const auto unlessCancelled = [&watcher = m_watcher, call = std::move(deliver)] {
        if (!watcher.isCanceled())
            call();
    };
    QMetaObject::invokeMethod(&m_watcher, unlessCancelled, Qt::QueuedConnection);
}

LoadProgress Task::loadProgress() const
{
    return {[this](double share) { report(share); }, [this] { return isStopped(); }};
}

Job::Job(Priority priority)
    : m_priority(priority)
{
    m_pool.setMaxThreadCount(1);
    if (priority == Priority::Low)
        m_pool.setThreadPriority(QThread::LowPriority);
}

Job::~Job()
{
    blockSignals(true);
    cancel();
    wait();
}

void Job::run(std::function<Task::Callback(const Task&)> work, Failure fail)
{
    auto* watcher = new Watcher(this);
    connect(watcher, &Watcher::progressValueChanged, this, &Job::progressed);
    connect(watcher, &Watcher::finished, this,
            [this, watcher, onFailure = std::move(fail)] { conclude(watcher, onFailure); });
    const auto promise = std::make_shared<QPromise<Task::Callback>>();
    promise->start();
    promise->setProgressRange(0, wholeInPercent);
    watcher->setFuture(promise->future());
    m_pieces.push_back({watcher, {}});

    m_pool.start([promise, watcher, perform = std::move(work), stop = m_pieces.back().stop.get_token(),
                  priority = m_priority] {
        if (priority == Priority::Low)
            lowerThreadPriority();
        try {
            if (!stop.stop_requested())
                promise->addResult(perform(Task(*promise, *watcher, stop)));
        } catch (const LoadCancelled&) { // NOLINT(bugprone-empty-catch): asked for, so there is no result.
        } catch (...) {
            promise->setException(std::current_exception());
        }
        promise->finish();
    });
    Q_EMIT stateChanged();
}

void Job::conclude(Watcher* watcher, const Failure& fail)
{
    watcher->deleteLater();
    if (std::erase_if(m_pieces, [watcher](const Piece& piece) { return piece.watcher == watcher; }) == 0)
        return;

    Task::Callback deliver;
    const auto failWith = [&](const QString& cause) {
        deliver = [cause, handle = fail ? fail : Failure(showJobFailure)] { handle(cause); };
    };
    try {
        watcher->waitForFinished(); // Rethrows.
        if (watcher->future().resultCount() > 0)
            deliver = watcher->result();
    } catch (const std::bad_alloc&) {
        failWith(tr("There is not enough memory."));
    } catch (const std::exception& error) {
        failWith(QString::fromUtf8(error.what()));
    } catch (...) {
        failWith(tr("The cause is not known."));
    }
    Q_EMIT stateChanged();
    // This comes last, since it may wait on a dialog, start more work or delete the job.
    if (deliver)
        deliver();
}

void Job::requestStop()
{
    for (Piece& piece : m_pieces)
        piece.stop.request_stop();
}

void Job::cancel()
{
    if (!isRunning())
        return;
    requestStop();
    for (const Piece& piece : std::exchange(m_pieces, {}))
        piece.watcher->cancel();
    Q_EMIT stateChanged();
}

} // namespace echelon
