#pragma once

#include "core/base/workers.h"
#include "core/io/load_progress.h"

#include <QFutureWatcher>
#include <QPromise>
#include <QThreadPool>

#include <memory>

namespace echelon {

/// What a piece of work, on its thread, has of the job that runs it.
class Task {
public:
    using Callback = std::function<void()>;

    Task(QPromise<Callback>& promise, QFutureWatcherBase& watcher, std::stop_token stop);

    bool isStopped() const { return m_stop.stop_requested(); }
    /// Moves the job's progress forward to `share`, from 0 to 1. Any thread may call it.
    void report(double share) const;
    /// For results on the way: calls `deliver` on the job's thread, unless the work is cancelled first.
    void post(Callback deliver) const;

    Workers workers() const { return {m_stop}; }
    /// Good for as long as this task.
    LoadProgress loadProgress() const;

private:
    QPromise<Callback>& m_promise;
    QFutureWatcherBase& m_watcher;
    std::stop_token m_stop;
};

/// Runs work off the UI thread, one piece at a time, and hands each result back on it:
///
///     m_job.start([design](const Task& task) { return tune(*design, task.workers()); },
///                 [this](Tuning tuning) { show(tuning); });
///
/// Make it the last member of its owner: its end cancels the work and waits for it, so nothing is delivered
/// to an owner that has gone.
class Job : public QObject {
    Q_OBJECT

public:
    /// Urgent work is what the next frame waits for. All other work gives way to the window.
    enum class Priority : std::uint8_t { Low, Urgent };
    /// Gets the text of what the work threw. Where there is none, a message box shows it.
    using Failure = std::function<void(const QString& cause)>;

    explicit Job(Priority priority = Priority::Low);
    ~Job() override;

    /// Cancels all earlier work, without waiting for it. `done` gets what `work` returns, if anything.
    template <class Work, class Done = void (*)()>
    void start(
        Work work, Done done = [] {}, Failure fail = {})
    {
        cancel();
        enqueue(std::move(work), std::move(done), std::move(fail));
    }

    /// Runs after all earlier work.
    template <class Work, class Done = void (*)()>
    void enqueue(
        Work work, Done done = [] {}, Failure fail = {})
    {
        using Result = std::invoke_result_t<Work&, const Task&>;
        run(
            [work = std::move(work), done = std::move(done)](const Task& task) mutable -> Task::Callback {
                if constexpr (std::is_void_v<Result>) {
                    work(task);
                    return done;
                } else {
                    return
                        [done, result = std::make_shared<Result>(work(task))] { done(std::move(*result)); };
                }
            },
            std::move(fail));
    }

    /// Stops all work. Nothing more is heard of it.
    void cancel();
    /// Drops the work that has not begun, and asks the rest to stop, but delivers what it returns all the
    /// same. This is for work that writes, and may be past its last chance to stop.
    void requestStop();
    /// Blocks until all work has ended. Its results still come through the event loop.
    void wait() { m_pool.waitForDone(); }

    /// Some result is still to come.
    bool isRunning() const { return !m_pieces.empty(); }

Q_SIGNALS:
    void progressed(int percent);
    /// A piece of work was added, has ended or was cancelled. It comes before the piece's result.
    void stateChanged();

private:
    using Watcher = QFutureWatcher<Task::Callback>;

    struct Piece {
        Watcher* watcher = nullptr;
        std::stop_source stop;
    };

    void run(std::function<Task::Callback(const Task&)> work, Failure fail);
    void conclude(Watcher* watcher, const Failure& fail);

    Priority m_priority;
    std::vector<Piece> m_pieces;
    QThreadPool m_pool;
};

} // namespace echelon
