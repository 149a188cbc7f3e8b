#include "core/model/scenario_edits.h"
#include "core/pilots/grid_keeping.h"
#include "core/world/inertia.h"
#include "tests/battle/arena.h"
#include "tests/support/suite.h"

namespace echelon::test {

class ManualTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void speedsSpanTheManualsRanges()
    {
        QVERIFY(isNear(shipMobility({.hullSpeed = 13}, {}).speed, 7.2, 0.05));
        QCOMPARE(shipMobility({.hullSpeed = 400}, {}).speed, 40.0);
        QVERIFY(isNear(wingMobility(20).speed, 17.9, 0.05));
        QVERIFY(isNear(wingMobility(300).speed, 69.3, 0.05));
        QCOMPARE(wingMobility(100).speed / wingMobility(100).acceleration, 5.0);
    }

    void modifiers()
    {
        QVERIFY(isNear(massFactor({.mass = 10'000}), 0.25, 0.005));
        QVERIFY(isNear(massFactor({.mass = 3}), 1.43, 0.005));
        QCOMPARE(engineFactor({.engineEnergy = 45, .hasThrusters = true}, {}), 3.0);
        QCOMPARE(engineFactor({.engineEnergy = 45}, {.engines = 50}), 1.5);
        QCOMPARE(evasionFactor({.generators = 2, .generatorEnergy = 400, .evasiveBonus = 80}, {}), 3.0);
        QCOMPARE(evasionFactor({.evasiveBonus = 60}, {.systems = 50}), 1.3);
        QCOMPARE(evasionFactor({.evasiveBonus = 50}, {}), 1.0);
        QCOMPARE(shipMobility({.engines = 0}, {}).acceleration, 0.01);
        QCOMPARE(shipMobility({}, {.engines = 101}).acceleration, 0.01);
        QCOMPARE(shipMobility({}, {.systems = 101}).acceleration, 0.01);
    }

    void aPlainHullReachesFullSpeedInFifteenTicks()
    {
        Arena arena;
        const ShipIndex rammer =
            arena.add({0, 4000}, {.switches = {Switch::Ram}},
                      {.manual = ManualHull{.hullSpeed = 100, .mass = 8, .engineEnergy = 0}});
        QVERIFY(arena.flyUntil(10, [&] { return length(arena.ship(rammer).velocity) > 159.999; }));
        QCOMPARE(arena.tick(), 15);
    }

    void modeTable()
    {
        const auto has = [](Mode mode, double speed, double acceleration) {
            return mobilityShare[mode].speed == speed && mobilityShare[mode].acceleration == acceleration;
        };
        QVERIFY(has(Mode::StandOff, 0.6, 1) && has(Mode::Flee, 1, 0.6) && has(Mode::Escort, 1, 1));
        QVERIFY(has(Mode::Idle, 0.4, 0.4) && has(Mode::StrikeThrough, 1, 0.8) && has(Mode::Ram, 1, 1));
        QVERIFY(has(Mode::GuardBase, 0.6, 1) && has(Mode::PointBlank, 0.8, 0.6));
    }

    void switchesResolveIntoModes()
    {
        using enum Switch;
        QCOMPARE(resolveMode({Aggressive}, {.hasTarget = true}), Mode::StandOff);
        QCOMPARE(resolveMode({Aggressive}, {}), Mode::Idle);
        QCOMPARE(resolveMode({Ram}, {.isUnfit = true, .hasFleetLeader = true, .hasTarget = true}),
                 Mode::Flee);
        QCOMPARE(resolveMode({Ram, StandAtAllCosts}, {.isUnfit = true, .hasTarget = true}), Mode::Ram);
        QCOMPARE(resolveMode({Ram}, {.hasFleetLeader = true, .hasTarget = true}), Mode::Escort);
        QCOMPARE(resolveMode({QuickStrike}, {.isSquadron = true, .hasTarget = true}), Mode::StrikeThrough);
        QCOMPARE(resolveMode({Retreat}, {.isSquadron = true, .hasTarget = true}), Mode::StandOff);
        Switches switches{Retreat};
        setSwitch(switches, StandAtAllCosts, true);
        QVERIFY(switches == Switches{StandAtAllCosts});
    }

    void theZonesEdgeTurnsOutwardSpeedAlongIt()
    {
        QVERIFY(alongZoneEdge({0, 500}, {1, 50}, 1000) == (Vec2{1, 50}));
        QVERIFY(alongZoneEdge({0, 990}, {1, -50}, 1000) == (Vec2{1, -50}));
        QVERIFY(isNear(alongZoneEdge({0, 950}, {30, 40}, 1000).y, 25, 1e-9));
        QVERIFY(distance(alongZoneEdge({0, 1000}, {30, 40}, 1000), {50, 0}) < 1e-9);
    }

    void aSecondWaveEntersAtTick300()
    {
        Arena arena;
        arena.addPost({0, 4000});
        const ShipIndex late = arena.add({4000, 0}, {.secondWave = true});
        QVERIFY(arena.flyUntil(100, [&] { return arena.ship(late).isAlive(); }));
        QCOMPARE(arena.tick(), 300);
    }

    void thereIsNoSecondWaveWithoutAFirst()
    {
        Arena arena;
        QVERIFY(arena.ship(arena.add({4000, 0}, {.secondWave = true})).isAlive());
    }

    void aSecondWaveEntersOnceTheFirstIsLost()
    {
        Arena arena;
        arena.scenario.settings.hullDamage = 5;
        arena.design.fleet[0].weapons = {{.range = 1000}};
        const ShipIndex first = arena.addPost({0, 900});
        const ShipIndex late = arena.add({4000, 0}, {.secondWave = true});
        QVERIFY(arena.flyUntil(60, [&] { return !arena.ship(first).isAlive(); }));
        QVERIFY(!arena.ship(late).isDeployed());
        QVERIFY(arena.flyUntil(0.3, [&] { return arena.ship(late).isAlive(); }));
    }

    void onlyTheDocumentedRulesBindALateArrival()
    {
        for (const RuleSet rules : allOf<RuleSet>()) {
            Arena arena{.design = fleetOf(1), .options = {.rules = rules}};
            arena.design.wings[0].slots = {named({2, 3}, "a")};
            setPlan(arena.scenario, "a", {.secondWave = true});
            QVERIFY(arena.flyUntil(76, [&] { return arena.ship(1).isAlive(); }));
            QCOMPARE(arena.run().controller().slotShips().size(), rules == RuleSet::Documented ? 1U : 0U);
        }
    }

    void targetsAreRankedAndTheKillTargetComesFirst()
    {
        Arena arena;
        const ShipIndex near = arena.addPost({0, 1500});
        const ShipIndex capital = arena.addPost({0, -3000}, {.size = HullSize::Capital});
        for (int index = 0; index < 12; ++index)
            arena.addPost({4000, 400.0 * index});
        const auto choice = [&](const AttackPlan& plan) {
            arena.simulation.reset();
            setPlan(arena.scenario, "flag", plan);
            arena.fly(1);
            return arena.pilot(0).targets().flightTarget();
        };
        QCOMPARE(choice({}), near);
        QCOMPARE(choice({.switches = {Switch::AttackDangerous}}), capital);
        QCOMPARE(arena.pilot(0).targets().forWeapons().units().front(), near);
        QCOMPARE(arena.pilot(0).targets().forMovement().units().size(), 10U);
        QCOMPARE(choice({.killTarget = "hostile-14"}), 14);
    }

    void renewedListsAreThoseOfAPilotWithNoMemory()
    {
        Arena arena;
        for (int index = 0; index < 40; ++index)
            arena.addPost({}, {.size = static_cast<HullSize>(index % 4)});
        World world = arena.world();
        Random random(3);
        const Briefing briefing{.switches = {Switch::AttackDangerous}};
        Targets seasoned;
        for (int round = 0; round < 60; ++round) {
            for (Ship& ship : world.ships)
                ship.position += unitAt(random.between(0, 360)) * 700;
            world[1 + static_cast<ShipIndex>(random.below(40))].presence = Presence::Wreck;
            Targets fresh;
            for (int tick = 0; tick < 10; ++tick) {
                seasoned.update(world, Craft(world, 0), briefing, {});
                fresh.update(world, Craft(world, 0), briefing, {});
            }
            QVERIFY(!fresh.forWeapons().units().empty());
            QVERIFY(std::ranges::equal(seasoned.forWeapons().units(), fresh.forWeapons().units()));
            QVERIFY(std::ranges::equal(seasoned.forMovement().units(), fresh.forMovement().units()));
        }
    }

    void listsAreRenewedEveryTenthTickAndALostTargetMeansIdling()
    {
        Arena arena;
        const ShipIndex first = arena.addPost({0, 1500});
        const ShipIndex second = arena.addPost({0, 2500});
        World world = arena.world();
        const Briefing briefing{.skill = 50};
        Targets targets;
        const auto tick = [&] { targets.update(world, Craft(world, 0), briefing, {}); };
        tick();
        world[first].presence = Presence::Wreck;
        for (int count = 1; count <= 20; ++count) {
            tick();
            QCOMPARE(targets.forWeapons().units().size(), count < 10 ? 2U : 1U);
            QCOMPARE(targets.flightTarget(), count < 20 ? noUnit : second);
        }
    }

    void aShipTurnsOnItsAttackerAtOnce()
    {
        Arena arena;
        arena.addPost({0, 1500});
        const ShipIndex sniper = arena.addPost({0, -2500}, Arena::armed(3000));
        QVERIFY(arena.flyUntil(1, [&] { return arena.world().isUnderFire(0); }));
        arena.fly(0.25);
        QCOMPARE(arena.pilot(0).targets().flightTarget(), sniper);
        QCOMPARE(arena.pilot(0).fireTargets().front(), sniper);
    }

    void anEscortSharesTargets()
    {
        Arena arena;
        const ShipIndex own = arena.addPost({0, 1000});
        const ShipIndex firedAt = arena.addPost({0, 2000});
        const ShipIndex flownAt = arena.addPost({0, 3000});
        const ShipIndex escorted = arena.addPost({0, 4000});
        World world = arena.world();
        world[escorted].fire.firingAt = firedAt;
        const auto tops = [&](Switch order) {
            Targets targets;
            targets.update(world, Craft(world, 0), {.switches = {order}, .escorted = escorted},
                           {.escortedTarget = flownAt});
            return std::pair(targets.forWeapons().best(world), targets.flightTarget());
        };
        QVERIFY(tops(Switch::FireTargetsOfEscorted) == std::pair(firedAt, own));
        QVERIFY(tops(Switch::MovementTargetsOfEscorted) == std::pair(own, flownAt));
        QVERIFY(tops(Switch::FireTargetsAsMovement) == std::pair(own, firedAt));
    }

    void aHostileGridHoldsMoreCloselyAtEachLevel()
    {
        for (const int cells : {6, 7}) {
            Arena arena;
            addHostileGroup(arena.scenario, {-4000, 2000}, std::vector<ShipSpec>(5));
            HostileGroup& group = arena.scenario.groups.front();
            setGridCells(group, cells);
            group.facing = 0;
            group.holdsGrid = true;
            group.route = {{{100'000, 2000}}, 40};
            for (int level = 0; level < 4; ++level)
                group.ships[level + 1].arrival = static_cast<Arrival>(level);
            arena.fly(60);
            double looser = 1000;
            for (int member = 1; member <= 4; ++member) {
                const double error =
                    distance(arena.ship(1).pointAt(group.stationOf(member)), arena.ship(1 + member).position);
                QVERIFY(error < looser);
                looser = error;
            }
            QVERIFY(looser < arrivalRules[Arrival::Lock].radius + 1);
            QVERIFY(distance(arena.ship(5).velocity, arena.ship(1).velocity) < 4);
        }
    }
};

ECHELON_SUITE(ManualTest)

} // namespace echelon::test

#include "manual_test.moc"
