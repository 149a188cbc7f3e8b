#pragma once

#include "core/sim/simulation.h"

#include <QString>

namespace echelon {

/// Flies on and writes every ship's state, four times a second, as CSV. Throws a FileError.
RunLog simulateWithTrack(Simulation& simulation, int lastStep, const QString& path);

} // namespace echelon
