#include "core/sim/recording.h"
#include "tests/battle/large_battle.h"
#include "tests/bench/rows.h"

#include <QCoreApplication>

namespace echelon::test {
namespace {

/// The first minute, in which the fleets close and fight.
void battle(benchmark::State& state, int scale)
{
    const Design design = largeBattle(scale);
    Scenario scenario = design.scenarios.at(0);
    scenario.seconds = 60;
    while (state.KeepRunning())
        benchmark::DoNotOptimize(simulate(design, scenario, {}));
    reportShipSteps(state, Simulation(design, scenario, {}).world().size(), scenario.seconds);
}

/// The peak is the whole benchmark's so far, so only smaller rows may come before it.
void tenMinuteRecording(benchmark::State& state)
{
    const Design design = largeBattle();
    while (state.KeepRunning()) {
        Recording recording(design, design.scenarios.at(0), {});
        recording.recordTo(stepsIn(600));
    }
    reportPeakMemory(state, QCoreApplication::applicationPid());
}

} // namespace

void addBattleRows()
{
    const Row usual{"Ship-step in the large battle: 60 ships, 300 fighters", 3};
    const Row tenfold{.title = "Ship-step with 600 ships, 3,000 fighters", .repetitions = 3};
    addRow(usual, [](benchmark::State& state) { battle(state, 1); });
    addRow({.title = "Peak memory in recording ten minutes of it", .target = 200, .repetitions = 3},
           tenMinuteRecording);
    addRow(tenfold, [](benchmark::State& state) { battle(state, 10); });
    addRatio({"Cost per ship at ten times the size", tenfold.title, usual.title, Ratio::Goal::AtMost, 2});
}

} // namespace echelon::test
