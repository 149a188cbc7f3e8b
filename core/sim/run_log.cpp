#include "core/sim/run_log.h"

#include <set>

namespace echelon {

int RunLog::collidingPairs() const
{
    std::set<ShipPair> pairs;
    for (const Collision& collision : collisions)
        pairs.insert(collision.ships);
    return static_cast<int>(pairs.size());
}

std::optional<double> RunLog::formedSeconds() const
{
    int longest = 0;
    for (const WingSwitch& change : switches) {
        if (!change.formedStep)
            return std::nullopt;
        longest = std::max(longest, *change.formedStep - change.step);
    }
    return secondsAt(longest);
}

void RunLog::forgetAfter(int step)
{
    // A collision is stamped with the end of its step, and a switch with the start.
    std::erase_if(collisions, [&](const Collision& collision) { return collision.step > step; });
    std::erase_if(switches, [&](const WingSwitch& change) { return change.step >= step; });
    if (!switches.empty() && switches.back().formedStep > step)
        switches.back().formedStep.reset();
}

} // namespace echelon
