#pragma once

#include "core/io/file_error.h"
#include "core/io/load_progress.h"

#include <QObject>

#include <deque>
#include <thread>

namespace echelon {

/// Reads and writes the game's files off the UI thread, one job after another, so that an import finds the
/// catalog that was asked for before it. Its end cancels the work and waits for it.
class JobQueue : public QObject {
    Q_OBJECT

public:
    /// What is left to do on the UI thread.
    using Finish = std::function<void()>;

    struct Job {
        QString title;
        std::function<Finish(const LoadProgress&)> work; ///< On the other thread.
        std::function<void(const FileMessage&)> fail;    ///< On the UI thread, if the work throws.
    };

    void add(Job job);
    /// Drops every job. One that is past its last chance to stop still finishes.
    void cancel();

    bool isBusy() const { return !m_jobs.empty(); }
    QString title() const { return isBusy() ? m_jobs.front().title : QString(); }

Q_SIGNALS:
    /// Another job has begun, or none is left.
    void changed();
    void progressed(int percent);

private:
    void startNext();
    Finish perform(const Job& job, const std::stop_token& stop);
    void conclude(const Finish& finish);

    std::deque<Job> m_jobs; ///< The first is running.
    std::jthread m_thread;
};

} // namespace echelon
