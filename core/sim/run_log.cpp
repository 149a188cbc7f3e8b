#include "core/sim/run_log.h"

#include <set>

namespace echelon {
namespace {

std::set<ShipPair> pairsIn(const std::vector<Collision>& collisions)
{
    std::set<ShipPair> pairs;
    for (const Collision& collision : collisions)
        pairs.insert(collision.ships);
    return pairs;
}

} // namespace

int RunLog::collidingPairs() const
{
    return static_cast<int>(pairsIn(collisions).size());
}

int RunLog::hullHitPairs() const
{
    return static_cast<int>(pairsIn(hullHits).size());
}

std::vector<Collision> RunLog::nearMisses() const
{
    std::set<ShipPair> known = pairsIn(hullHits);
    std::vector<Collision> misses;
    for (const Collision& collision : collisions) {
        if (known.insert(collision.ships).second)
            misses.push_back(collision);
    }
    return misses;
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
    for (std::vector<Collision>* list : {&collisions, &hullHits})
        std::erase_if(*list, [&](const Collision& collision) { return collision.step > step; });
    std::erase_if(losses, [&](const Loss& loss) { return loss.step > step; });
    std::erase_if(switches, [&](const WingSwitch& change) { return change.step >= step; });
    if (!switches.empty() && switches.back().formedStep > step)
        switches.back().formedStep.reset();
}

} // namespace echelon
