#include "core/io/design_file.h"
#include "core/sim/manoeuvres.h"
#include "core/sim/simulation.h"
#include "core/world/flight.h"
#include "tests/bench/counters.h"
#include "tests/bench/lattice.h"
#include "tests/support/scratch.h"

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
    reportShipSteps(state, static_cast<int>(design.fleet.size()), scenario.seconds);
}

/// Station keeping, flight and collision counting, called directly since a wing holds only 49 ships.
void lattice(benchmark::State& state)
{
    const int count = static_cast<int>(state.range(0));
    const Lattice task(count);
    double travelled = 0;
    while (state.KeepRunning()) {
        World world(task.ships);
        for (ShipIndex ship = 0; ship < count; ++ship)
            world[ship].position = task.starts[ship];
        world.noteMovement();
        std::vector<StationKeeper> keepers(count);
        std::vector<Orders> orders;
        Contacts contacts;
        for (int step = 0; step < stepsIn(latticeSeconds); ++step) {
            orders.assign(count, {});
            for (ShipIndex ship = 0; ship < count; ++ship) {
                keepers[ship].keep(world, {.ship = ship, .leader = 0, .station = task.goals[ship]},
                                   slotStyle(world[ship], Tightness::Hold, {latticeSpacing, latticeSpacing}),
                                   rulesOf[RuleSet::Released], orders[ship]);
            }
            for (ShipIndex ship = 0; ship < count; ++ship)
                fly(world[ship], orders[ship].effective());
            world.noteMovement();
            contacts.update(world);
        }
        travelled = 0;
        for (ShipIndex ship = 0; ship < count; ++ship)
            travelled += distance(world[ship].position, task.starts[ship]);
    }
    state.counters["mean su flown"] = travelled / count;
    reportShipSteps(state, count, latticeSeconds);
}

BENCHMARK_CAPTURE(drill, 30 ships, "designs/armada.formation.json")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(drill, 12 ships, "designs/patrol.formation.json")->Unit(benchmark::kMillisecond);
BENCHMARK(lattice)->ArgName("ships")->Arg(30)->Arg(1000)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace echelon::test
