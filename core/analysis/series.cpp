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

RunSeries emptySeries(const Simulation& start, int interval)
{
    RunSeries series{.interval = interval};
    for (const ShipSpec& ship : start.design().fleet)
        series.ships.push_back({ship.id});
    return series;
}

void addSamples(RunSeries& series, const Simulation& moment)
{
    const std::vector<ShipStatus> statuses = shipStatuses(moment);
    for (std::size_t ship = 0; ship < series.ships.size(); ++ship)
        series.ships[ship].samples.push_back(sampleOf(moment.world().ships[ship], statuses[ship]));
}

RunSeries withoutStationlessShips(RunSeries series)
{
    std::erase_if(series.ships, [](const ShipSeries& ship) {
        return std::ranges::none_of(ship.samples,
                                    [](const ShipSample& sample) { return sample.station.has_value(); });
    });
    return series;
}

} // namespace

RunSeries measureRun(const Design& design, const Scenario& scenario, RunOptions options)
{
    RunSeries series;
    series.log = simulate(design, scenario, options, [&](const Simulation& now) {
        if (now.step() == 0)
            series = emptySeries(now, sampleInterval(stepsToFly(scenario), now.design().fleet.size()));
        if (now.step() % series.interval == 0)
            addSamples(series, now);
    });
    return withoutStationlessShips(std::move(series));
}

RunSeries seriesOf(const Recording& recording)
{
    RunSeries series = emptySeries(recording.checkpoints().front(), recording.checkpointInterval());
    for (const Simulation& moment : recording.checkpoints())
        addSamples(series, moment);
    series.log = recording.log();
    return withoutStationlessShips(std::move(series));
}

} // namespace echelon
