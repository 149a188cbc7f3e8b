#include "core/planning/sketch_search.h"

#include "core/base/find.h"

namespace echelon {
namespace {

struct Neighbour {
    Arrangement arrangement;
    double rise = 0;
};

std::vector<Neighbour> scout(SketchedFleet fleet, std::int64_t work, Random random,
                             const std::stop_token& stop)
{
    constexpr double sketchError = 4; // Collisions
    constexpr std::size_t mostKept = 125;

    std::vector<Neighbour> neighbours;
    while (fleet.work() < work && neighbours.size() < mostKept && !stop.stop_requested()) {
        const Move move = fleet.drawMove(random);
        const double rise = fleet.tryMove(move, sketchError);
        fleet.revert();
        if (move.empty() || rise > sketchError)
            continue;
        Arrangement arrangement = fleet.arrangement();
        arrangement.apply(move);
        if (!findBy(neighbours, &Neighbour::arrangement, arrangement))
            neighbours.push_back({std::move(arrangement), rise});
    }
    return neighbours;
}

} // namespace

Arrangement anneal(SketchedFleet fleet, double temperature, std::int64_t work, Random random,
                   const std::stop_token& stop)
{
    constexpr double lastTemperature = 0.1;

    Arrangement best = fleet.arrangement();
    double aboveBest = 0;
    while (fleet.work() < work && !stop.stop_requested()) {
        const Move move = fleet.drawMove(random);
        const double spent = static_cast<double>(fleet.work()) / static_cast<double>(work);
        const double tolerated =
            -std::lerp(temperature, lastTemperature, spent) * std::log(1 - random.next());
        const double rise = fleet.tryMove(move, tolerated);
        if (rise > tolerated) {
            fleet.revert();
            continue;
        }
        fleet.keep(move);
        aboveBest += rise;
        if (aboveBest < 0) {
            aboveBest = 0;
            best = fleet.arrangement();
        }
    }
    return best;
}

std::vector<Arrangement> promisingNeighbours(const SketchedFleet& fleet, std::int64_t work,
                                             std::uint64_t seed, const Workers& workers)
{
    // The count is fixed, so that the answer does not depend on the cores.
    std::array<std::vector<Neighbour>, 4> finds;
    workers.forEach(finds.size(), [&](std::size_t index) {
        finds[index] = scout(fleet, work / std::ssize(finds), Random(seed + index), workers.stop);
    });

    std::vector<Neighbour> neighbours;
    for (std::vector<Neighbour>& found : finds)
        std::ranges::move(found, std::back_inserter(neighbours));
    std::ranges::stable_sort(neighbours, {}, &Neighbour::rise);
    std::vector<Arrangement> arrangements(neighbours.size());
    std::ranges::transform(neighbours, arrangements.begin(), &Neighbour::arrangement);
    return arrangements;
}

} // namespace echelon
