#include "core/io/built_in.h"
#include "core/sim/deployment.h"
#include "core/sim/manoeuvres.h"
#include "core/sim/ship_status.h"
#include "tests/sim/flown.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"

#include <set>

namespace echelon::test {

class ManoeuvresTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyClassSlotTakesAShipFromAHugeFleet()
    {
        // More slots than a grid has cells, as in a file that breaks the rules.
        constexpr std::size_t classSlots = 60;

        Design design = fleetOf(1);
        for (int index = 0; index < 200; ++index)
            design.fleet.push_back({.id = std::to_string(index)});
        design.wings[0].slots.assign(classSlots, anyOf({1, 1}, HullSize::Frigate));
        design.wings[1].slots = {named({1, 1}, "199")};
        const std::vector<ShipSpec> deployed = withDeployedShipsOnly(design, RuleSet::Released).fleet;
        QCOMPARE(deployed.size(), 1 + classSlots + 1);
        QVERIFY(std::ranges::equal(std::span(deployed).first(1 + classSlots),
                                   std::span(design.fleet).first(1 + classSlots)));
        QCOMPARE(deployed.back().id, "199");
    }

    void everyManoeuvreFliesAnyDesign()
    {
        for (unsigned seed = 0; seed < 12; ++seed) {
            Design design = randomDesign(seed, 20 * static_cast<int>(seed));
            if (seed % 3 == 1 && !design.fleet.empty())
                design.fleet.back().figures = {.collisionRadius = 1, .mass = 1};
            for (const Manoeuvre manoeuvre : allOf<Manoeuvre>()) {
                const Simulation end = flown(design, manoeuvreFor(design, manoeuvre, 0), 40);
                for (const Ship& ship : end.world().ships)
                    QVERIFY(std::isfinite(length(ship.position) + ship.facing));
            }
        }
    }

    void theExampleKeepsUpOnACruise()
    {
        const Design design = exampleDesign();
        const Simulation end = flown(design, manoeuvreFor(design, Manoeuvre::Cruise, 0), 100);
        QVERIFY(end.world()[0].position.y > 4000);
        const auto statuses = shipStatuses(end);
        for (ShipIndex ship = 0; ship < end.world().size(); ++ship) {
            if (const auto station = statuses[ship].station)
                QVERIFY(distance(*station, end.world()[ship].position) < statuses[ship].leash().outer + 150);
        }
    }

    void theTurnEndsHeadingToStarboard()
    {
        const Design design = exampleDesign();
        QVERIFY(std::abs(flown(design, manoeuvreFor(design, Manoeuvre::Turn, 0), 90).world()[0].facing) < 2);
    }

    void theWingCycleFormsEachWingAndComesBack()
    {
        const Design design = exampleDesign();
        const RunLog log = simulate(design, manoeuvreFor(design, Manoeuvre::WingCycle, 1), {});
        QCOMPARE(log.switches.size(), 3U);
        QCOMPARE((std::array{log.switches[0].wing, log.switches[1].wing, log.switches[2].wing}),
                 (std::array{2, 0, 1}));
        QVERIFY(log.formedSeconds() > 5);
    }

    void theWingCycleWaitsForASlowBattleManualHull()
    {
        Design design = fleetOf(1);
        design.ship("a")->manual = ManualHull{.hullSpeed = 20};
        design.wings[0].slots = {named({2, 2}, "a")};
        design.wings[1].slots = {named({2, 4}, "a")};
        const RunLog log = simulate(design, manoeuvreFor(design, Manoeuvre::WingCycle, 0), {});
        QVERIFY(log.switches.size() == 2 && log.switches[0].formedStep && log.switches[1].formedStep);
    }

    void contactTakesSupportThroughItsCycle()
    {
        const Design design = exampleDesign();
        std::set<EscortState> states;
        simulate(design, manoeuvreFor(design, Manoeuvre::Contact, 0), {}, [&](const Simulation& simulation) {
            for (const Escort& escort : simulation.controller().escorts()) {
                if (escort.binding().role == EscortRole::Support)
                    states.insert(escort.state());
            }
        });
        QCOMPARE(states.size(), 4U);
    }

    void vanillaEscortsKeepApartOnTheGamesRing()
    {
        Design design = fleetOf(3);
        design.escortGroups = {{"flag"}};
        for (const char* ship : {"a", "b", "c"})
            design.escortGroups[0].slots.push_back(escort(ship, EscortRole::VanillaEscort));
        const Scenario turn = manoeuvreFor(design, Manoeuvre::Turn, 0);
        const Simulation end = flown(design, turn, 120);
        for (const Ship& ship : std::span(end.world().ships).subspan(1)) {
            const Vec2 apart = ship.position - end.world()[0].position;
            const double bearing = std::abs(wrapDegrees(bearingOf(apart) - end.world()[0].facing));
            QVERIFY(std::abs(length(apart) - (177.5 + 75 + 400)) < 100);
            QVERIFY(bearing > 30 && bearing < 90);
        }
        QVERIFY(end.contacts().touching().empty());
    }

    void aShipWithNoPartStaysOut()
    {
        Design design = fleetOf(3);
        design.wings[4].slots = {anyOf({0, 0}, HullSize::Frigate), named({0, 1}, "c")};
        const Simulation start(design, switchDrill(0, 4), {});
        QVERIFY(start.design().ship("a") && !start.design().ship("b") && start.design().ship("c"));
        QCOMPARE(simulate(design, switchDrill(0, 4), {}).switches.at(0).formedStep.has_value(), true);
    }
};

ECHELON_SUITE(ManoeuvresTest)

} // namespace echelon::test

#include "manoeuvres_test.moc"
