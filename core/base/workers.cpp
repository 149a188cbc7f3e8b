#include "core/base/workers.h"

#include <algorithm>
#include <atomic>
#include <mutex>
#include <thread>
#include <vector>

namespace echelon {

void Workers::forEach(std::size_t count, const std::function<void(std::size_t)>& work) const
{
    std::atomic<std::size_t> next = 0;
    std::mutex failureMutex;
    std::exception_ptr failure;
    const auto takeTurns = [&] {
        try {
            for (std::size_t index = next++; index < count && !isStopped(); index = next++)
                work(index);
        } catch (...) {
            next = count;
            const std::scoped_lock lock(failureMutex);
            failure = std::current_exception();
        }
    };

    const std::size_t wanted = threads > 0 ? threads : std::thread::hardware_concurrency();
    std::vector<std::jthread> others;
    while (others.size() + 1 < std::min(wanted, count))
        others.emplace_back(takeTurns);
    takeTurns();
    others.clear();
    if (failure)
        std::rethrow_exception(failure);
}

} // namespace echelon
