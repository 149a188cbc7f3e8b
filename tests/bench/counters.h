#pragma once

#include <benchmark/benchmark.h>

namespace echelon::test {

/// For a benchmark that flies this many ships for this long in each iteration.
void reportShipSteps(benchmark::State& state, int ships, double seconds);

/// Reports the process's peak resident memory during its own life, where the system tells, as Linux does.
class PeakMemory {
public:
    explicit PeakMemory(benchmark::State& state);
    ~PeakMemory();
    PeakMemory(const PeakMemory&) = delete;
    PeakMemory& operator=(const PeakMemory&) = delete;

private:
    benchmark::State& m_state;
};

} // namespace echelon::test
