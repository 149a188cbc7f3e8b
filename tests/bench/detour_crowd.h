#pragma once

#include <benchmark/benchmark.h>

namespace echelon::test {

/// Flies the lattice of this many ships with DetourCrowd, and reports its ship-steps.
void flyWithDetourCrowd(benchmark::State& state, int count);

} // namespace echelon::test
