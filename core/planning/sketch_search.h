#pragma once

#include "core/base/workers.h"
#include "core/planning/sketched_fleet.h"

// Searches that go by the sketches' estimate alone. Each ends when the fleet has done so much work.
namespace echelon {

/// The best arrangement that simulated annealing passes through. The temperature is in collisions.
Arrangement anneal(SketchedFleet fleet, double temperature, std::int64_t work, Random random,
                   const std::stop_token& stop);

/// Arrangements one move away that may be better than the sketches can tell, the likeliest first.
/// Some may be listed twice.
std::vector<Arrangement> promisingNeighbours(const SketchedFleet& fleet, std::int64_t work,
                                             std::uint64_t seed, const Workers& workers);

} // namespace echelon
