#pragma once

#include "core/analysis/sketched_fleet.h"

// Searches that go by the sketches' estimate alone. Each ends when the fleet has done so much work.
namespace echelon {

/// The best arrangement that simulated annealing passes through. The temperature is in collisions.
Arrangement anneal(SketchedFleet fleet, double temperature, std::int64_t work, Dice dice,
                   const std::stop_token& stop);

/// Arrangements one move away that may be better than the sketches can tell, the likeliest first.
std::vector<Arrangement> promisingNeighbours(SketchedFleet fleet, std::int64_t work, Dice dice,
                                             const std::stop_token& stop);

} // namespace echelon
