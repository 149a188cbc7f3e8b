#include "core/model/scenario_edits.h"
#include "tests/battle/arena.h"
#include "tests/support/suite.h"

namespace echelon::test {

class ModesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void standOffOrbitsAtItsRangeWhicheverWayTheHullFlies()
    {
        for (const auto& manual : {std::optional<ManualHull>(), std::optional(ManualHull())}) {
            Arena arena;
            const ShipIndex ship = arena.add(
                {0, 3000}, {.switches = {Switch::StandOff}, .standOffRange = 1200}, {.manual = manual});
            arena.fly(60);
            QVERIFY(!arena.flyUntil(60, [&] { return !isNear(arena.gap(0, ship), 1200, 40); }));
            QVERIFY(isNear(length(arena.ship(ship).velocity) / arena.ship(ship).topSpeed, 0.6, 0.03));
        }
    }

    void aggressiveStandsOffAtNineTenthsOfItsShortestRange()
    {
        Arena arena;
        const ShipIndex ship = arena.add({0, 3000}, {}, {.weapons = {{.range = 1500}, {.range = 800}}});
        arena.fly(80);
        QVERIFY(isNear(arena.gap(0, ship), 720, 30));
    }

    void standOffReversesWhenAnotherEnemyComesInsideItsRange()
    {
        Arena arena;
        const ShipIndex centre = arena.addPost({0, 1000});
        arena.addPost({0, 2600});
        setPlan(arena.scenario, "flag",
                {.switches = {Switch::StandOff}, .standOffRange = 700, .killTarget = "hostile-1"});
        const auto spin = [&] {
            return cross(arena.ship(0).position - arena.ship(centre).position, arena.ship(0).velocity);
        };
        arena.fly(8);
        const double atFirst = spin();
        QVERIFY(arena.flyUntil(90, [&] { return spin() * atFirst < -0.25 * atFirst * atFirst; }));
    }

    void standOffGivesUpOnATargetItCannotReach()
    {
        Arena arena;
        arena.scenario.cues = {{0, FlyRoute{{{{0, -100'000}}}}}};
        const ShipIndex slow =
            arena.add({0, 3000}, {}, {.size = HullSize::Capital, .weapons = {{.range = 500}}});
        arena.fly(10);
        QCOMPARE(arena.pilot(slow).mode(), Mode::StandOff);
        QVERIFY(arena.flyUntil(60, [&] { return arena.pilot(slow).mode() == Mode::Idle; }));
        QVERIFY(arena.flyUntil(20, [&] { return arena.pilot(slow).mode() == Mode::StandOff; }));
    }

    void fleeHidesInTheMiddleUnlessThereIsAnEnemyBase()
    {
        for (const bool hasBase : {false, true}) {
            Arena arena;
            arena.scenario.cues = {{0, FlyRoute{{{{0, -4000}}}}}};
            const ShipIndex ship = arena.add({0, 3000}, {.switches = {Switch::Retreat}});
            if (hasBase)
                addBase(arena.scenario, {0, -5000}, true);
            arena.fly(120);
            QCOMPARE(arena.pilot(ship).mode(), Mode::Flee);
            QVERIFY(distance(arena.ship(ship).position, {0, hasBase ? 5400.0 : 0.0}) < 100);
            QVERIFY(length(arena.ship(ship).velocity) < 10);
        }
    }

    void aShipFleesWhenOutOfAmmunition()
    {
        Arena arena;
        const ShipIndex ship = arena.add({0, 800}, {}, {.weapons = {{.range = 600, .ammo = 3}}});
        QVERIFY(arena.flyUntil(20, [&] { return arena.pilot(ship).mode() == Mode::Flee; }));
        QCOMPARE(arena.ship(ship).weapons[0].ammo, 0);
        QVERIFY(arena.flyUntil(30, [&] { return arena.gap(0, ship) > 1200; }));
    }

    void aFleetStaysTogetherAndChainsAreNoFleet()
    {
        Arena arena;
        const Switches switches{Switch::FleetMember, Switch::Ram};
        const ShipIndex leader = arena.add({0, 5000}, {.switches = switches});
        const ShipIndex member = arena.add({700, 5000}, {.switches = switches, .escortTarget = "hostile-1"},
                                           {.size = HullSize::Cruiser});
        const ShipIndex chained =
            arena.add({3000, 3000}, {.switches = switches, .escortTarget = "hostile-2"});
        arena.fly(40);
        QCOMPARE(arena.pilot(member).mode(), Mode::Escort);
        QCOMPARE(arena.pilot(chained).mode(), Mode::Ram);
        QVERIFY(arena.gap(leader, member) < 500);
        QVERIFY(length(arena.ship(leader).velocity) < arena.ship(member).topSpeed);
    }

    void idleOrbitsTheMiddleSlowly()
    {
        Arena arena;
        const ShipIndex ship = arena.add({0, 5000}, {.switches = {}}, {});
        arena.fly(150);
        QCOMPARE(arena.pilot(ship).mode(), Mode::Idle);
        QVERIFY(length(arena.ship(ship).position) < 3700);
        QVERIFY(isNear(length(arena.pilot(ship).desired().velocity) / arena.ship(ship).topSpeed, 0.4, 0.01));
    }

    void strikeThroughWaitsChasesFiresOneSalvoAndPeelsOff()
    {
        Arena arena;
        const ShipIndex ship = arena.add({0, 5000}, {.switches = {Switch::StrikeThrough}},
                                         {.weapons = {{.range = 1500}, {.range = 500}}});
        QVERIFY(arena.flyUntil(30, [&] { return arena.pilot(ship).phase() == Phase::Chase; }));
        QVERIFY(arena.tick() >= 49 && arena.tick() <= 75);
        QVERIFY(arena.flyUntil(60, [&] { return arena.world().isUnderFire(0); }));
        QVERIFY(arena.gap(0, ship) <= 500);
        QCOMPARE(arena.world().shots.size(), 2U);
        QCOMPARE(arena.pilot(ship).phase(), Phase::PeelOff);
        arena.fly(10);
        QVERIFY(arena.gap(0, ship) > 500);
    }

    void aFruitlessChaseEndsAfter250To350Ticks()
    {
        Arena arena;
        arena.scenario.cues = {{0, FlyRoute{{{{0, -100'000}}}}}};
        const ShipIndex ship =
            arena.add({0, 5000}, {.switches = {Switch::StrikeThrough}}, {.size = HullSize::Capital});
        QVERIFY(arena.flyUntil(30, [&] { return arena.pilot(ship).phase() == Phase::Chase; }));
        const int start = arena.tick();
        QVERIFY(arena.flyUntil(100, [&] { return arena.pilot(ship).phase() == Phase::PeelOff; }));
        QVERIFY(isNear(arena.tick() - start, 300, 51));
    }

    void pursuitLeadsItsTargetOrCutsRoundTheZone()
    {
        Arena arena;
        const ShipIndex ship = arena.add({0, -2000}, {});
        const Craft self(arena.world(), ship);
        QVERIFY(distance(pursue(self, {.velocity = {60, 0}}, 100), {60, 80}) < 1e-9);
        QVERIFY(distance(pursue(self, {.velocity = {300, 0}}, 100), {100, 0}) < 1e-9);
    }

    void aRamIsAContestWhoseImpulseDiesAway()
    {
        for (const bool wins : {true, false}) {
            Arena arena;
            arena.design.fleet[0] = {
                .id = "flag",
                .flagship = true,
                .manual = ManualHull{.hullSpeed = 1, .mass = 200, .evasiveBonus = wins ? 0.0 : 1000.0}};
            setPlan(arena.scenario, "flag", {.skill = 0});
            arena.scenario.cues = {{0, HoldHelm{}}};
            const ShipIndex rammer = arena.add({0, 2000}, {.switches = {Switch::Ram}, .skill = 0}, {});
            QVERIFY(arena.flyUntil(30, [&] { return arena.ship(0).isLamed; }));
            QVERIFY(arena.gap(0, rammer) <= 60);
            // Equal masses of 200 meet at 180 su/s, which is 22.5 units a tick.
            QVERIFY(isNear(length(arena.ship(0).velocity), wins ? 90 : 180, 2));
            QVERIFY(isNear(arena.ship(0).hardFlux * 2000, wins ? 400 * 22.5 / 10 : 0, 15));
            QCOMPARE(arena.pilot(rammer).phase(), Phase::PeelOff);
            arena.fly(1.1);
            QVERIFY(!arena.ship(0).isLamed && length(arena.ship(0).velocity) <= 16.001);
            QVERIFY(arena.flyUntil(30, [&] { return arena.pilot(rammer).phase() == Phase::Chase; }));
        }
    }

    void aGuardStandsBetweenBaseAndEnemyAndLeavesWhenAllIsQuiet()
    {
        Arena arena;
        const ShipIndex guard =
            arena.add({1000, 2500}, {.switches = {Switch::Aggressive, Switch::GuardBase}});
        addBase(arena.scenario, {0, 1700}, false);
        arena.scenario.bases[0].spec.weapons = {{.range = 1200, .pointDefence = true}};
        arena.fly(55);
        QCOMPARE(arena.pilot(guard).mode(), Mode::GuardBase);
        QVERIFY(distance(arena.ship(guard).position, {0, 690}) < 150);
        arena.fly(10);
        QCOMPARE(arena.pilot(guard).mode(), Mode::StandOff);

        arena.simulation.reset();
        arena.design.fleet[0].weapons = {{.range = 1300, .reload = 20}};
        arena.fly(120);
        QCOMPARE(arena.pilot(guard).mode(), Mode::GuardBase);
    }

    void avoidBaseGoesRoundItsGuns()
    {
        Arena arena;
        const ShipIndex ship = arena.add({0, 5200}, {.switches = {Switch::Aggressive, Switch::AvoidBase}});
        addBase(arena.scenario, {0, 2800}, true);
        arena.fly(1);
        QCOMPARE(arena.pilot(ship).mode(), Mode::AvoidBase);
        QVERIFY(arena.flyUntil(200, [&] { return arena.gap(0, ship) < 700; }));
        QCOMPARE(arena.world().fireRecord(ship).attacker, noUnit);
    }

    void aShipWithoutEnginesDrifts()
    {
        Arena arena;
        const ShipIndex ship = arena.add({0, 3000}, {}, {.manual = ManualHull{.engines = 0}});
        arena.fly(10);
        QCOMPARE(arena.pilot(ship).mode(), Mode::Drift);
        QVERIFY(isNear(length(arena.ship(ship).velocity), 0.01 * 40 * 8, 0.05));
    }
};

ECHELON_SUITE(ModesTest)

} // namespace echelon::test

#include "modes_test.moc"
