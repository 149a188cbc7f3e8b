#include "core/analysis/sketch_search.h"

#include "core/model/find.h"

namespace echelon {

Arrangement anneal(SketchedFleet fleet, double temperature, std::int64_t work, Dice dice,
                   const std::stop_token& stop)
{
    constexpr double lastTemperature = 0.1;

    Arrangement best = fleet.arrangement();
    double aboveBest = 0;
    while (fleet.work() < work && !stop.stop_requested()) {
        const Move move = fleet.drawMove(dice);
        const double spent = static_cast<double>(fleet.work()) / static_cast<double>(work);
        const double tolerated = -std::lerp(temperature, lastTemperature, spent) * std::log(dice.share());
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

std::vector<Arrangement> promisingNeighbours(SketchedFleet fleet, std::int64_t work, Dice dice,
                                             const std::stop_token& stop)
{
    constexpr double sketchError = 4; // Collisions
    constexpr std::size_t mostKept = 500;

    struct Neighbour {
        Arrangement arrangement;
        double rise = 0;
    };
    std::vector<Neighbour> neighbours;
    while (fleet.work() < work && neighbours.size() < mostKept && !stop.stop_requested()) {
        const Move move = fleet.drawMove(dice);
        const double rise = fleet.tryMove(move, sketchError);
        fleet.revert();
        if (move.empty() || rise > sketchError)
            continue;
        Arrangement arrangement = fleet.arrangement();
        arrangement.apply(move);
        if (!findBy(neighbours, &Neighbour::arrangement, arrangement))
            neighbours.push_back({std::move(arrangement), rise});
    }
    std::ranges::stable_sort(neighbours, {}, &Neighbour::rise);
    std::vector<Arrangement> arrangements(neighbours.size());
    std::ranges::transform(neighbours, arrangements.begin(), &Neighbour::arrangement);
    return arrangements;
}

} // namespace echelon
