#include "core/io/built_in.h"
#include "core/model/scenario_edits.h"
#include "core/sim/estimate.h"
#include "core/sim/manoeuvres.h"
#include "core/sim/ship_status.h"
#include "tests/sim/flown.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"

namespace echelon::test {

class EstimateTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aCruisingFleetIsEstimatedToWithinItsLeashes()
    {
        Design before = fleetOf(5);
        before.spacing = {1500, 1500};
        before.wings[0].slots = {named({3, 1}, "b"), named({3, 5}, "d")};
        before.escortGroups = {{.principalId = "b", .slots = {escort("e", EscortRole::Guard)}}};
        // "a" joins ahead of the others in the fleet, "b" takes its escort along, and "d" leaves.
        Design after = before;
        after.wings[0].slots = {named({1, 3}, "b"), named({5, 6}, "a")};
        const Scenario turn = manoeuvreFor(before, Manoeuvre::Turn, 0);

        const Simulation old = flown(before, turn, 150);
        const Estimate estimate(old, Simulation(after, turn, {}));
        const Simulation truth = flown(after, turn, 150);
        QCOMPARE(estimate.moment().step(), truth.step());
        QCOMPARE(estimate.moment().world().size(), 4);
        const std::vector<ShipStatus> guessed = shipStatuses(estimate.moment());
        const std::vector<ShipStatus> real = shipStatuses(truth);
        for (ShipIndex ship = 1; ship < truth.world().size(); ++ship) {
            const double leashes = 2 * real[ship].leash().outer;
            QVERIFY(distance(estimate.moment().world()[ship].position, truth.world()[ship].position) <
                    leashes);
            QVERIFY(distance(guessed[ship].station.value(), real[ship].station.value()) < leashes);
        }
        QCOMPARE(estimate.sources()[1].ship, noShip);
        QCOMPARE(estimate.sources()[2].ship, 1);
    }

    void withNoEditABattleLooksAsItDid()
    {
        const Design design = exampleDesign();
        Scenario scenario = manoeuvreFor(design, Manoeuvre::CarrierStrike, 0);
        scenario.cues.push_back({30, SwitchWing{1}});
        scenario.cues.push_back({40, ToggleFormation{}});
        const Simulation old = flown(design, scenario, 45);
        const Estimate estimate(old, Simulation(design, scenario, {}));
        const World& world = estimate.moment().world();

        QCOMPARE(estimate.moment().controller().wing(), 1);
        QVERIFY(!estimate.moment().controller().isOn());
        QVERIFY(std::ranges::any_of(world.squadrons, &Squadron::isFlying));
        QVERIFY(std::ranges::equal(world.ships, old.world().ships, {}, &Ship::position, &Ship::position));
        QVERIFY(std::ranges::equal(world.ships, old.world().ships, {}, &Ship::hull, &Ship::hull));
        QVERIFY(std::ranges::equal(world.squadrons, old.world().squadrons, {}, &Squadron::position,
                                   &Squadron::position));
    }

    void withNoEditALateArrivalStaysWhereItIs()
    {
        Design design = fleetOf(1);
        design.wings[1].slots = {named({2, 3}, "a")};
        Scenario scenario{.cues = {{1, SwitchWing{1}}}};
        addHostileGroup(scenario, {0, 6000}, std::span(design.fleet).last(1));
        setPlan(scenario, "a", {.secondWave = true});
        const Simulation old = flown(design, scenario, 76);
        QVERIFY(old.world().isAlive(1) && old.controller().slotShips().empty());
        const Estimate estimate(old, Simulation(design, scenario, {}));
        QCOMPARE(estimate.moment().world()[1].position, old.world()[1].position);
    }

    void aShipFarFromItsStationDoesNotFollowIt()
    {
        Design before = fleetOf(1);
        before.spacing = {2000, 2000};
        before.wings[0].slots = {named({3, 0}, "a")};
        before.wings[1].slots = {named({3, 6}, "a")};
        Design after = before;
        after.wings[1].slots = {named({0, 6}, "a")};
        const Simulation old = flown(before, switchDrill(0, 1), 10);
        const Estimate estimate(old, Simulation(after, switchDrill(0, 1), {}));
        QCOMPARE(estimate.moment().world()[1].position, old.world()[1].position);
        QVERIFY(distance(shipStatuses(estimate.moment())[1].station.value(), {6000, 6000}) < 1);
    }

    void anyEditGivesAMomentOfTheEditedFleet()
    {
        std::mt19937 random(2);
        for (unsigned seed = 0; seed < 60; ++seed) {
            const Design before = randomDesign(seed, 40);
            Design after = before;
            for (int count = 0; count < 4; ++count)
                editAtRandom(after, random);
            const RunOptions options{.rules = allOf<RuleSet>()[seed % 2]};
            const Simulation old = flown(before, manoeuvreFor(before, Manoeuvre::Ambush, 0), 3, options);
            const Simulation start(after, manoeuvreFor(after, Manoeuvre::Ambush, 0), options);
            const Estimate estimate(old, start);

            const World& world = estimate.moment().world();
            QCOMPARE(world.size(), start.world().size());
            QCOMPARE(estimate.moment().controller().commander(), start.controller().commander());
            for (ShipIndex ship = 0; ship < world.size(); ++ship) {
                const auto [source, shift] = estimate.sources()[ship];
                QVERIFY(source == noShip || (old.world()[source].spec->id == world[ship].spec->id &&
                                             old.world()[source].position + shift == world[ship].position));
            }
        }
    }
};

ECHELON_SUITE(EstimateTest)

} // namespace echelon::test

#include "estimate_test.moc"
