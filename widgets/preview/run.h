#pragma once

#include "core/sim/recording.h"

#include <stop_token>

namespace echelon {

/// All that decides a run. It can be handed to another thread.
struct Run {
    std::shared_ptr<const Design> design;
    Scenario scenario;
    RunOptions options;

    /// Flies all of it, unless stopped.
    std::shared_ptr<Recording> record(const std::stop_token& stop) const
    {
        auto recording = std::make_shared<Recording>(*design, scenario, options);
        recording->recordTo(recording->lastStep(), [&] { return stop.stop_requested(); });
        return recording;
    }
};

} // namespace echelon
