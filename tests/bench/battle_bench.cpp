#include "core/analysis/trial.h"
#include "core/sim/recording.h"
#include "tests/battle/large_battle.h"
#include "tests/battle/real_fleets.h"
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

constexpr int realDp = 240;
constexpr double realSeconds = 240;

bool canFlyRealShips(benchmark::State& state)
{
    if (!hasRealGame())
        state.SkipWithError("The game's data is not beside the checkout");
    return hasRealGame();
}

/// A campaign's line against the Hegemony, from the front.
void realBattle(benchmark::State& state)
{
    if (!canFlyRealShips(state))
        return;
    const Design design = realCampaign(QStringLiteral("save_Ida_222"));
    Scenario scenario = battleAgainst(design, realFactionFleet("hegemony", realDp), {.wing = 0});
    scenario.seconds = realSeconds;
    for (std::uint64_t seed = 1; state.KeepRunning(); ++seed)
        benchmark::DoNotOptimize(simulate(design, scenario, {.seed = seed}));
}

void realTrial(benchmark::State& state)
{
    if (!canFlyRealShips(state))
        return;
    const Design design = realCampaign(QStringLiteral("save_Ida_222"));
    const TrialSetup setup{
        .enemies = realFactionFleet("hegemony", realDp), .entries = usualTrialEntries(design), .runs = 25};
    while (state.KeepRunning())
        benchmark::DoNotOptimize(runTrial(design, setup));
}

/// A wing holds too few ships for the larger size, so both fly without formation.
void factionBattle(benchmark::State& state, int scale)
{
    if (!canFlyRealShips(state))
        return;
    Design design{.fleet = realFactionFleet("persean", realDp * scale)};
    design.hasRoster = true;
    Scenario scenario = battleAgainst(design, realFactionFleet("hegemony", realDp * scale), {});
    scenario.seconds = realSeconds;
    while (state.KeepRunning())
        benchmark::DoNotOptimize(simulate(design, scenario, {.hasFormation = false}));
    reportShipSteps(state, static_cast<int>(design.fleet.size()) + scenario.hostileCount(), realSeconds);
}

} // namespace

void addBattleRows()
{
    // 2,500 times real time.
    addRow({"Four minutes of 240 against 240 DP of real ships", 10, 96}, realBattle);
    addRow({.title = "A trial of 100 such battles, up to six minutes each", .repetitions = 3}, realTrial);
    addRow({.title = "Peak memory of the benchmark by then", .target = 300, .repetitions = 1},
           [](benchmark::State& state) {
               realTrial(state);
               reportPeakMemory(state, QCoreApplication::applicationPid());
           });
    const Row factions{"Ship-step between two factions, 240 DP each", 5};
    const Row hugeFactions{.title = "Ship-step between two factions, 2,400 DP each", .repetitions = 3};
    addRow(factions, [](benchmark::State& state) { factionBattle(state, 1); });
    addRow(hugeFactions, [](benchmark::State& state) { factionBattle(state, 10); });
    addRatio({"Cost per real ship at ten times the size", hugeFactions.title, factions.title,
              Ratio::Goal::AtMost, 2});

    const Row usual{"Ship-step in the large battle: 60 ships, 300 fighters", 3};
    const Row tenfold{.title = "Ship-step with 600 ships, 3,000 fighters", .repetitions = 3};
    addRow(usual, [](benchmark::State& state) { battle(state, 1); });
    addRow({.title = "Peak memory in recording ten minutes of it", .target = 200, .repetitions = 3},
           tenMinuteRecording);
    addRow(tenfold, [](benchmark::State& state) { battle(state, 10); });
    addRatio({"Cost per ship at ten times the size", tenfold.title, usual.title, Ratio::Goal::AtMost, 2});
}

} // namespace echelon::test
