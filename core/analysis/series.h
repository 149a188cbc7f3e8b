#pragma once

#include "core/sim/recording.h"

namespace echelon {

struct StationSample {
    double distance = 0; ///< su from the station.
    Leash leash;

    /// Above 1, the ship is beyond its leash.
    double leashes() const { return distance / leash.outer; }
};

struct ShipSample {
    std::optional<StationSample> station; ///< None while the mod keeps the ship on no station.
    std::optional<EscortState> state;     ///< Only a SUPPORT or a BRAWLER has one.
};

struct ShipSeries {
    ShipId ship;
    std::vector<ShipSample> samples;
};

/// What to plot of a run.
struct RunSeries {
    int interval = 0;              ///< Steps between samples. The first is of the start.
    std::vector<ShipSeries> ships; ///< Those that ever have a station, in fleet order.
    RunLog log;

    double secondsOf(std::size_t sample) const { return secondsAt(static_cast<int>(sample) * interval); }
};

/// Samples four times a second, or less often if that would take too much memory.
RunSeries measureRun(const Design& design, const Scenario& scenario, RunOptions options);
/// Flies nothing: it samples the moments that the recording keeps, about one a second.
RunSeries seriesOf(const Recording& recording);

} // namespace echelon
