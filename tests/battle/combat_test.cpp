#include "core/model/scenario_edits.h"
#include "core/world/damage.h"
#include "core/world/hangar.h"
#include "tests/battle/arena.h"
#include "tests/support/suite.h"

namespace echelon::test {

class CombatTest : public QObject {
    Q_OBJECT

    static Arena withCarrier(const FighterWing& carried, Switches wingSwitches)
    {
        Arena arena;
        arena.add({0, 3000},
                  {.switches = {Switch::StandOff}, .wingSwitches = wingSwitches, .standOffRange = 2700},
                  {.size = HullSize::Cruiser, .fighterWings = {carried}});
        return arena;
    }

    static Arena withSupport(std::vector<Weapon> weapons, std::vector<FighterWing> wings = {})
    {
        Arena arena{.design = fleetOf(1)};
        arena.design.fleet[1].weapons = std::move(weapons);
        arena.design.fleet[1].fighterWings = std::move(wings);
        arena.design.escortGroups = {{"flag", {escort("a", EscortRole::Support)}}};
        return arena;
    }

    static constexpr UnitIndex wing = 2; ///< In withCarrier().

private Q_SLOTS:
    void softFluxGoesFirstAndHardFluxOnlyWithTheShieldDown()
    {
        Arena arena;
        World world = arena.world();
        Ship& ship = world[0];
        ship.flux = 0.05;
        hitShip(world, 0, {.damage = 2000});
        for (int step = 0; step < 100; ++step)
            recover(ship, step, stepSeconds, false);
        QCOMPARE(ship.flux, 0.2);
        QCOMPARE(ship.hardFlux, 0.2);
        recover(ship, 200, stepSeconds, false);
        QVERIFY(ship.hardFlux < 0.2);
    }

    void aShipLowersItsShieldRatherThanOverloadAndIsWreckedInTheEnd()
    {
        Arena arena;
        arena.scenario.settings.hullDamage = 1;
        arena.design.fleet[0].weapons = {
            {.range = 1000,
             .fire = WeaponFire{.damagePerSecond = 400, .damagePerShot = 100, .fluxPerSecond = 600}}};
        const ShipIndex victim = arena.addPost({0, 900});
        QVERIFY(arena.flyUntil(20, [&] { return arena.ship(victim).hull < 1; }));
        QVERIFY(arena.ship(0).flux > 0 && arena.ship(0).hardFlux == 0);
        QVERIFY(!arena.ship(victim).isOverloaded() && !arena.ship(victim).isShieldUp);
        QVERIFY(arena.flyUntil(60, [&] { return arena.ship(victim).presence == Presence::Wreck; }));
    }

    void missilesUseAmmunitionAndTakeTimeToArrive()
    {
        Arena arena;
        const ShipIndex ship =
            arena.addPost({0, 2000}, {.weapons = {{.type = WeaponType::Missile, .range = 2000, .ammo = 2}}});
        arena.fly(3);
        QCOMPARE(arena.world().missiles.size(), 1U);
        QCOMPARE(arena.ship(0).flux, 0.0);
        QVERIFY(arena.flyUntil(3, [&] { return arena.ship(0).hardFlux > 0; }));
        QCOMPARE(arena.ship(ship).weapons[0].ammo, 0);
    }

    void heldMissilesStayInTheTubesWhilePointDefenceFires()
    {
        Arena arena =
            withSupport({{.type = WeaponType::Missile, .range = 2500, .ammo = 5},
                         {.type = WeaponType::Missile, .range = 900, .ammo = 500, .pointDefence = true}});
        arena.addPost({1200, -500}, {.weapons = {{.type = WeaponType::Missile, .range = 2500}}});
        arena.scenario.cues = {{30, CallTarget{0}}};
        arena.fly(29);
        QCOMPARE(arena.ship(1).weapons[0].ammo, 5);
        QVERIFY(arena.ship(1).weapons[1].ammo < 500);
        arena.fly(2);
        QCOMPARE(arena.ship(1).weapons[0].ammo, 4);
    }

    void aSupportCarrierDirectsItsFighters()
    {
        Arena arena = withSupport({}, {{.count = 4, .missiles = 0}});
        const ShipIndex target = arena.addPost({0, 2500});
        arena.scenario.cues = {{10, CallTarget{0}}, {40, CallTarget{}}};
        const Squadron& squadron = arena.world().squadrons[0];
        QVERIFY(!arena.flyUntil(10, [&] { return squadron.isFlying(); }));
        QVERIFY(arena.flyUntil(25, [&] { return arena.world().isUnderFire(target); }));
        QCOMPARE(squadron.fighters, 4);
        QVERIFY(arena.ship(1).fightersAttacking);
        arena.fly(60);
        QCOMPARE(squadron.state, SquadronState::Docked);
    }

    void aSpentSquadronReturnsRearmsAndLaunchesAgain()
    {
        Arena arena = withCarrier({}, {Switch::ReturnHome});
        const Squadron& squadron = arena.world().squadrons[0];
        QVERIFY(arena.flyUntil(40, [&] { return squadron.isFlying() && squadron.isSpent(); }));
        double lastGap = 0;
        QVERIFY(arena.flyUntil(40, [&] {
            lastGap = squadron.isFlying() ? arena.gap(wing, 1) : lastGap;
            return !squadron.isFlying();
        }));
        QVERIFY(lastGap < 52);
        QVERIFY(!arena.flyUntil(5, [&] { return squadron.isFlying(); }));
        QVERIFY(arena.flyUntil(5, [&] { return squadron.isFlying() && !squadron.isSpent(); }));
    }

    void dockingNeedsAnIntactCarrierAndElevenQuietTicks()
    {
        Arena arena = withCarrier({}, {});
        World world = arena.world();
        hitShip(world, 1, {.damage = 1, .attacker = 0});
        world.step = 11 * world.stepsPerTick() - 1;
        QVERIFY(!mayReturn(world, wing));
        ++world.step;
        QVERIFY(mayReturn(world, wing));
        world[1].hull = 0.5;
        QVERIFY(!mayReturn(world, wing));
    }

    void aSquadronWithOnlyMissilesFleesWhenSpent()
    {
        Arena arena = withCarrier({.hasGuns = false}, {});
        QVERIFY(arena.flyUntil(
            40, [&] { return arena.world().isActive(wing) && arena.pilot(wing).mode() == Mode::Flee; }));
        QVERIFY(arena.world().squadrons[0].isSpent());
    }

    void aSquadronAlternatesItsRangesOrClosesToPointBlank()
    {
        const auto holds = [](Arena& arena, double range) {
            int steps = 0;
            return arena.flyUntil(40, [&] {
                steps = isNear(arena.gap(0, wing), range, 50) ? steps + 1 : 0;
                return steps > 3 * stepsPerSecond;
            });
        };
        Arena arena = withCarrier({.missiles = 1000}, {});
        QVERIFY(holds(arena, 720) && holds(arena, 270) && holds(arena, 720));
        Arena close = withCarrier({}, {Switch::PointBlank});
        QVERIFY(holds(close, 10));
    }

    void pointDefenceShootsFightersDownAndTheCarrierReplacesThem()
    {
        Arena arena = withCarrier({.missiles = 0}, {});
        arena.scenario.settings.hullDamage = 1;
        arena.design.fleet[0].weapons = {{.range = 500, .pointDefence = true}};
        const Squadron& squadron = arena.world().squadrons[0];
        QVERIFY(arena.flyUntil(30, [&] { return squadron.fighters == 2; }));
        QVERIFY(arena.flyUntil(30, [&] { return !squadron.isFlying(); }));
        QVERIFY(arena.flyUntil(40, [&] { return squadron.fighters == 3; }));
    }

    void overlappingShipsSeparateByMass()
    {
        Arena arena;
        const ShipIndex light = arena.addPost({0, 152.5});
        arena.fly(3);
        QVERIFY(arena.gap(0, light) > -1);
        QVERIFY(isNear(arena.ship(0).position.y, -100.0 * 200 / 1700, 0.5));
    }
};

ECHELON_SUITE(CombatTest)

} // namespace echelon::test

#include "combat_test.moc"
