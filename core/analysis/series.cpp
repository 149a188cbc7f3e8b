#include "core/analysis/series.h"

#include "core/sim/ship_status.h"

namespace echelon {
namespace {

int sampleInterval(int steps, std::size_t ships)
{
    constexpr int shortest = stepsPerSecond / 4;
    constexpr std::size_t mostSamples = 500'000;

    return shortest * static_cast<int>(steps / shortest * ships / mostSamples + 1);
}

ShipSample sampleOf(const Ship& ship, const ShipStatus& status)
{
    ShipSample sample;
    if (status.station)
        sample.station = {distance(*status.station, ship.position), status.leash()};
    if (status.escort && status.escort->hasStates())
        sample.state = status.escort->state();
    return sample;
}

} // namespace

std::optional<RunSeries> measureRun(const Design& design, const Scenario& scenario, RunOptions options,
                                    const std::stop_token& stop)
{
    Simulation simulation(design, scenario, options);
    const int steps = stepsToFly(scenario);
    RunSeries series{.interval = sampleInterval(steps, simulation.design().fleet.size())};
    for (const ShipSpec& ship : simulation.design().fleet)
        series.ships.push_back({ship.id});

    for (;; simulation.advance(&series.log)) {
        if (stop.stop_requested())
            return std::nullopt;
        if (simulation.step() % series.interval == 0) {
            const std::vector<ShipStatus> statuses = shipStatuses(simulation);
            for (std::size_t ship = 0; ship < series.ships.size(); ++ship)
                series.ships[ship].samples.push_back(
                    sampleOf(simulation.world().ships[ship], statuses[ship]));
        }
        if (simulation.step() >= steps)
            break;
    }
    std::erase_if(series.ships, [](const ShipSeries& ship) {
        return std::ranges::none_of(ship.samples,
                                    [](const ShipSample& sample) { return sample.station.has_value(); });
    });
    return series;
}

} // namespace echelon
