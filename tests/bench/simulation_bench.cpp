#include "core/sim/manoeuvres.h"
#include "core/sim/simulation.h"
#include "core/world/flight.h"
#include "tests/bench/detour_crowd.h"
#include "tests/bench/lattice.h"
#include "tests/bench/rows.h"
#include "tests/bench/samples.h"

namespace echelon::test {
namespace {

/// The first minute only, since a fleet at rest costs less.
void firstMinute(benchmark::State& state, const Design& design, Scenario scenario)
{
    scenario.seconds = 60;
    while (state.KeepRunning())
        benchmark::DoNotOptimize(simulate(design, scenario, {}));
    reportShipSteps(state, Simulation(design, scenario, {}).world().size(), scenario.seconds);
}

/// Station keeping, flight and collision counting, called directly since a wing holds only 49 ships.
void lattice(benchmark::State& state, int count)
{
    const Lattice task(count);
    double travelled = 0;
    while (state.KeepRunning()) {
        World world(task.ships);
        for (ShipIndex ship = 0; ship < count; ++ship) {
            world[ship].position = task.starts[ship];
            startBoosted(world[ship]);
        }
        world.noteMovement();
        std::vector<StationKeeper> keepers;
        std::vector<StationKeeper::Duty> duties;
        keepers.reserve(count);
        for (ShipIndex ship = 0; ship < count; ++ship) {
            keepers.emplace_back(ship, slotStyle(Tightness::Hold, {latticeSpacing, latticeSpacing}));
            duties.push_back({.keeper = &keepers.back(), .leader = 0, .station = task.goals[ship]});
        }
        std::vector<Orders> orders;
        Contacts contacts;
        for (int step = 0; step < stepsIn(latticeSeconds); ++step) {
            orders.assign(count, {});
            StationKeeper::keep(duties, world, rulesOf[RuleSet::Released], orders);
            for (ShipIndex ship = 0; ship < count; ++ship)
                fly(world[ship], orders[ship].effective());
            world.noteMovement();
            contacts.update(world);
        }
        travelled = 0;
        for (ShipIndex ship = 0; ship < count; ++ship)
            travelled += distance(world[ship].position, task.starts[ship]);
    }
    if (travelled < count * latticeSpacing)
        return state.SkipWithError("The ships hardly moved");
    reportShipSteps(state, count, latticeSeconds);
}

} // namespace

void addSimulationRows()
{
    const Design usual = usualSample().design;
    const Design large = largeSample().design;
    const Row drill{"Ship-step in the switch drill, 30 ships", 20, 60};
    addRow(drill, [=](benchmark::State& state) { firstMinute(state, usual, switchDrill(0, 1)); });
    addRow({"Ship-step on a cruise, with all 30 moving", 20}, [=](benchmark::State& state) {
        firstMinute(state, usual, manoeuvreFor(usual, Manoeuvre::Cruise, 0));
    });
    addRow({"Ship-step in the switch drill, nine full wings", 5},
           [=](benchmark::State& state) { firstMinute(state, large, switchDrill(0, 1)); });

    const Row fewAgents{"DetourCrowd on the lattice, 30 ships", 5};
    const Row manyShips{"Ship-step on the lattice, 1,000 ships"};
    const Row manyAgents{.title = "DetourCrowd on the lattice, 1,000 ships", .repetitions = 3};
    addRow({"Ship-step on the lattice, 30 ships", 20}, [](benchmark::State& state) { lattice(state, 30); });
    addRow(fewAgents, [](benchmark::State& state) { flyWithDetourCrowd(state, 30); });
    addRatio({"DetourCrowd against the drill", fewAgents.title, drill.title, Ratio::Goal::AtLeast, 14});
    addRow(manyShips, [](benchmark::State& state) { lattice(state, 1000); });
    addRow(manyAgents, [](benchmark::State& state) { flyWithDetourCrowd(state, 1000); });
    addRatio({"DetourCrowd against Echelon, 1,000 ships", manyAgents.title, manyShips.title,
              Ratio::Goal::AtLeast, 10});
}

} // namespace echelon::test
