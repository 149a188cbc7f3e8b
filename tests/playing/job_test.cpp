#include "tests/support/suite.h"
#include "widgets/jobs/job.h"

#include <QApplication>
#include <QMessageBox>
#include <QSemaphore>
#include <QSignalSpy>

namespace echelon::test {

class JobTest : public QObject {
    Q_OBJECT

    static void waitForStop(const Task& task)
    {
        while (!task.workers().isStopped())
            QThread::msleep(1);
    }

private Q_SLOTS:
    void resultsComeInOrderOnTheOwnersThread()
    {
        QList<int> heard;
        Job job;
        const QSignalSpy progress(&job, &Job::progressed);
        const auto hear = [&](int number) { heard << (QThread::currentThread() == thread() ? number : -1); };
        job.start(
            [&](const Task& task) {
                task.post([&] { hear(1); });
                task.report(1);
                return QThread::currentThread() != thread() ? 2 : -1;
            },
            hear);
        job.enqueue([](const Task&) { return std::make_unique<int>(3); },
                    [&](std::unique_ptr<int> number) { hear(*number); });
        QTRY_VERIFY(!job.isRunning());
        QCOMPARE(heard, (QList{1, 2, 3}));
        QVERIFY(progress.contains(QVariantList{100}));
    }

    void nothingIsHeardOfCancelledWorkEvenIfItHadEnded()
    {
        QList<int> heard;
        Job job;
        job.start([&](const Task& task) { task.post([&] { heard << 1; }); }, [&] { heard << 2; });
        job.wait();
        job.start(waitForStop, [&] { heard << 3; });
        job.start([](const Task&) {}, [&] { heard << 4; });
        QTRY_VERIFY(!job.isRunning());
        QCOMPARE(heard, QList{4});
    }

    void workThatIsAskedToStopStillReports()
    {
        QList<int> heard;
        QSemaphore begun;
        Job job;
        job.start(
            [&](const Task& task) {
                begun.release();
                waitForStop(task);
            },
            [&] { heard << 1; });
        job.enqueue([](const Task&) {}, [&] { heard << 2; });
        begun.acquire();
        job.requestStop();
        QTRY_VERIFY(!job.isRunning());
        QCOMPARE(heard, QList{1});
    }

    void itsEndStopsTheWorkAndWaits()
    {
        QSemaphore begun;
        bool hasEnded = false;
        auto job = std::make_unique<Job>();
        job->start([&](const Task& task) {
            begun.release();
            waitForStop(task);
            hasEnded = true;
        });
        begun.acquire();
        job.reset();
        QVERIFY(hasEnded);
    }

    void anExceptionReachesTheHandlerOrElseThePlayer()
    {
        const auto fail = [](const Task& task) {
            task.workers().forEach(4, [](std::size_t) { throw std::runtime_error("<b>broken"); });
        };
        QString cause;
        Job job;
        job.start(
            fail, [] { QFAIL("It has no result"); }, [&](const QString& text) { cause = text; });
        QTRY_COMPARE(cause, QStringLiteral("<b>broken"));
        QVERIFY(QApplication::topLevelWidgets().isEmpty());

        job.enqueue(fail);
        job.enqueue(fail);
        QTRY_VERIFY(!job.isRunning());
        QCOMPARE(QApplication::topLevelWidgets().size(), 1);
        auto* box = qobject_cast<QMessageBox*>(QApplication::topLevelWidgets().constFirst());
        QVERIFY(box->isVisible() && box->informativeText().contains(u"&lt;b&gt;broken"));
        delete box;
    }
};

ECHELON_SUITE(JobTest)

} // namespace echelon::test

#include "job_test.moc"
