#pragma once

#include <QThreadPool>

#include <functional>
#include <stop_token>

namespace echelon {

/// Runs one piece of work at a time, off the UI thread and at low priority. Ending the job stops the
/// work and waits for it.
class BackgroundJob {
public:
    /// The work's link to the UI thread.
    struct Task {
        std::stop_token stop;
        QObject* receiver = nullptr;

        /// Calls `deliver` on the UI thread, unless the work has been cancelled by then.
        void post(std::function<void()> deliver) const;
    };

    BackgroundJob();
    ~BackgroundJob();

    /// Cancels the earlier work, without waiting for it.
    void start(std::function<void(const Task&)> work);
    void cancel();

private:
    std::stop_source m_stop;
    QThreadPool m_pool;
};

} // namespace echelon
