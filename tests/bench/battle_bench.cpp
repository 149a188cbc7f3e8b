#include "core/sim/recording.h"
#include "tests/battle/large_battle.h"
#include "tests/bench/counters.h"

namespace echelon::test {
namespace {

/// The first minute, before losses thin the battle out. Scale 1 is 60 ships and 300 fighters.
void battle(benchmark::State& state)
{
    const Design design = largeBattle(static_cast<int>(state.range(0)));
    Scenario scenario = design.scenarios.at(0);
    scenario.seconds = 60;
    while (state.KeepRunning())
        benchmark::DoNotOptimize(simulate(design, scenario, {}));
    reportShipSteps(state, Simulation(design, scenario, {}).world().size(), scenario.seconds);
    state.counters["times real time"] = {scenario.seconds, benchmark::Counter::kIsIterationInvariantRate};
}

void tenMinuteRecording(benchmark::State& state)
{
    const Design design = largeBattle(1);
    Scenario scenario = design.scenarios.at(0);
    scenario.seconds = 600;
    const PeakMemory memory(state);
    while (state.KeepRunning()) {
        Recording recording(design, scenario, {});
        recording.recordTo(recording.lastStep());
    }
}

BENCHMARK(battle)->ArgName("scale")->Arg(1)->Arg(10)->Unit(benchmark::kMillisecond);
BENCHMARK(tenMinuteRecording)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace echelon::test
