#include "core/io/design_file.h"
#include "core/sim/manoeuvres.h"
#include "core/sim/simulation.h"
#include "tests/support/scratch.h"

#include <benchmark/benchmark.h>

namespace echelon::test {
namespace {

/// The first minute only, since a fleet at rest costs less.
void drill(benchmark::State& state, const char* file)
{
    const Design design = loadDesign(dataPath(file)).design;
    Scenario scenario = switchDrill(0, 1);
    scenario.seconds = 60;
    while (state.KeepRunning())
        benchmark::DoNotOptimize(simulate(design, scenario, {}));
    state.counters["per ship-step"] = {static_cast<double>(design.fleet.size()) * stepsIn(scenario.seconds),
                                       benchmark::Counter::kIsIterationInvariantRate |
                                           benchmark::Counter::kInvert};
}

BENCHMARK_CAPTURE(drill, 30 ships, "designs/armada.formation.json")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(drill, 12 ships, "designs/patrol.formation.json")->Unit(benchmark::kMillisecond);

} // namespace
} // namespace echelon::test
