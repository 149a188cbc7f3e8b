#pragma once

#include <QtGlobal>

#include <exception>
#include <functional>

namespace echelon {

class LoadCancelled : public std::exception {};

/// Watches a long read. Either function may be empty; both are called on the thread that reads.
struct LoadProgress {
    std::function<void(double fraction)> report;
    std::function<bool()> isCancelled;

    /// Throws LoadCancelled once the watcher has had enough.
    void reach(qint64 done, qint64 total) const
    {
        if (isCancelled && isCancelled())
            throw LoadCancelled();
        if (report && total > 0)
            report(qMin(1.0, static_cast<double>(done) / static_cast<double>(total)));
    }
};

} // namespace echelon
