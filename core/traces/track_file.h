#pragma once

#include "core/sim/simulation.h"

#include <QString>

namespace echelon {

/// Flies the scenario and writes every ship's state, four times a second, as CSV. Throws a FileError.
RunLog simulateWithTrack(const Design& design, const Scenario& scenario, RunOptions options,
                         const QString& path);

} // namespace echelon
