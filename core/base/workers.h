#pragma once

#include <functional>
#include <stop_token>

namespace echelon {

/// How a long job runs. Results never depend on it.
struct Workers {
    std::stop_token stop; ///< A job that is stopped returns nothing, within milliseconds.
    unsigned threads = 0; ///< 0: one for each core.

    bool isStopped() const { return stop.stop_requested(); }
    /// Calls `work` with each index below `count`, unless stopped, and rethrows what it throws.
    void forEach(std::size_t count, const std::function<void(std::size_t)>& work) const;
};

} // namespace echelon
