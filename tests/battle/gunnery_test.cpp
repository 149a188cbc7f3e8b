#include "core/sim/battle_report.h"
#include "core/world/damage.h"
#include "tests/battle/arena.h"
#include "tests/support/suite.h"

namespace echelon::test {

/// Every figure here was worked by hand from the game's rules.
class GunneryTest : public QObject {
    Q_OBJECT

    static constexpr WeaponFire cannon{.damagePerSecond = 300, .damagePerShot = 100};

    /// The flagship rests at the origin and faces up, with this weapon.
    static Arena armedWith(const Weapon& weapon)
    {
        Arena arena;
        arena.design.fleet[0].weapons = {weapon};
        arena.scenario.cues = {{0, HoldHelm{}}};
        arena.scenario.settings.hullDamage = 1;
        return arena;
    }

    /// A bare hull that is too large to miss.
    static ShipSpec hulk()
    {
        return {.size = HullSize::Capital, .defences = {.hitpoints = 1e6, .shield = ShieldType::None}};
    }

    static double damageTo(const Ship& ship)
    {
        return std::round((1 - ship.hull) * ship.spec->defences.hitpoints);
    }

    /// In 30 s.
    static double damageAt(const Weapon& weapon, Vec2 position)
    {
        Arena arena = armedWith(weapon);
        const ShipIndex target = arena.addPost(position, hulk());
        arena.fly(30);
        return damageTo(arena.ship(target));
    }

    /// A ship that faces up at the origin, after one hit.
    static Ship after(const ShipSpec& spec, const Hit& hit, int times = 1)
    {
        World world(std::span(&spec, 1));
        for (int count = 0; count < times; ++count)
            hitShip(world, 0, hit);
        return world[0];
    }

    const ShipSpec m_shielded{.defences = {.hitpoints = 10'000,
                                           .armour = 1000,
                                           .fluxCapacity = 10'000,
                                           .shield = ShieldType::Front,
                                           .shieldArc = 120,
                                           .shieldEfficiency = 0.8}};
    const ShipSpec m_armoured{.defences = {.hitpoints = 10'000, .armour = 1000, .shield = ShieldType::None}};

private Q_SLOTS:
    void aWeaponDoesItsDamagePerSecond_data()
    {
        QTest::addColumn<double>("perShot");
        QTest::addColumn<double>("reload");
        QTest::addColumn<double>("expected");
        // 300 a second, from 0 s to the last turn at 29.75 s, and the first shot is fired at once.
        QTest::newRow("three shots a second") << 100.0 << 1.0 / 3 << 90 * 100.0;
        QTest::newRow("faster than the turns") << 30.0 << 0.1 << 298 * 30.0;
        QTest::newRow("a shot every 1.1 s") << 330.0 << 1.1 << 28 * 330.0;
        QTest::newRow("bursts of six every 4 s") << 200.0 << 4.0 << 8 * 6 * 200.0;
        QTest::newRow("a steady beam") << 0.0 << 1.0 << 300 * 29.8;
    }

    void aWeaponDoesItsDamagePerSecond()
    {
        QFETCH(double, perShot);
        QFETCH(double, reload);
        QFETCH(double, expected);
        const WeaponFire fire{.damagePerSecond = 300, .damagePerShot = perShot, .isBeam = perShot == 0};
        QCOMPARE(damageAt({.reload = reload, .fire = fire}, {0, 800}), expected);
    }

    void ammunitionAndFluxLimitTheFire()
    {
        QCOMPARE(damageAt({.ammo = 10, .fire = cannon}, {0, 800}), 10 * 100.0);
        WeaponFire fire = cannon;
        fire.ammoPerSecond = 0.5;
        QCOMPARE(damageAt({.ammo = 10, .fire = fire}, {0, 800}), (10 + 14) * 100.0);
        // 1,000 flux a shot, from a capacity of 10,000 and 29.75 s of dissipation at 525.
        fire = {.damagePerSecond = 300, .damagePerShot = 100, .fluxPerSecond = 3000};
        QCOMPARE(damageAt({.fire = fire}, {0, 800}), 25 * 100.0);
    }

    void rangeRunsFromTheSlotToTheShield()
    {
        const Weapon bowGun{.range = 700, .place = {100, 0}, .fire = cannon};
        QVERIFY(damageAt(bowGun, {0, 100 + 700 + 272}) > 0);
        QCOMPARE(damageAt(bowGun, {0, 100 + 700 + 273}), 0.0);
        QCOMPARE(damageAt(bowGun, {0, -900}), 0.0);
    }

    void aWeaponFiresOnlyInItsArc()
    {
        const Weapon portGun{.range = 1000, .angle = 90, .arc = 60, .fire = cannon};
        // At 1,000 su a hull of 272.5 su spans 15.8° each way, so the gun reaches it from 44.2° off the bow.
        QVERIFY(damageAt(portGun, unitAt(90 + 45) * 1000) > 0);
        QCOMPARE(damageAt(portGun, unitAt(90 + 43) * 1000), 0.0);
        QCOMPARE(damageAt(portGun, {1000, 0}), 0.0);
    }

    void aFriendInTheLineHoldsGunsButNotGuidedMissiles()
    {
        const auto flown = [](const Weapon& weapon, int column) {
            Arena arena = armedWith(weapon);
            arena.design.fleet.push_back({.id = "a", .figures = {.collisionRadius = 75, .mass = 200}});
            arena.design.spacing = {300, 400};
            arena.design.wings[0].slots = {named({2, column}, "a")};
            const ShipIndex target = arena.addPost({0, 1000}, hulk());
            arena.fly(10);
            return std::pair(damageTo(arena.ship(target)), reportOf(arena.run()).figures);
        };
        const Weapon gun{.range = 1000, .fire = cannon};
        const auto [blocked, whenBlocked] = flown(gun, 3);
        QCOMPARE(blocked, 0.0);
        QCOMPARE(whenBlocked[BattleMeasure::FireHeld], 1.0);
        QCOMPARE(whenBlocked[BattleMeasure::GunsBearing], 0.0);
        const auto [clear, whenClear] = flown(gun, 4);
        QCOMPARE(clear, 30 * 100.0);
        QCOMPARE(whenClear[BattleMeasure::FireHeld], 0.0);
        QCOMPARE(whenClear[BattleMeasure::GunsBearing], 9.75);

        const WeaponFire guided{
            .damagePerSecond = 100, .damagePerShot = 100, .isGuided = true, .isBlockedByFriends = false};
        QCOMPARE(flown({.type = WeaponType::Missile, .range = 1000, .ammo = 2, .fire = guided}, 3).first,
                 200.0);
    }

    void eachTypeHasItsFactors_data()
    {
        QTest::addColumn<int>("type");
        QTest::addColumn<double>("flux");
        QTest::addColumn<double>("armourLost");
        // 500 damage. On the shield: × factor × 0.8. On 1,000 armour: h × max(0.15, h / (h + 1000)).
        QTest::newRow("kinetic") << static_cast<int>(DamageType::Kinetic) << 800.0 << 250 * 0.2;
        QTest::newRow("high explosive") << static_cast<int>(DamageType::HighExplosive) << 200.0 << 1000 * 0.5;
        QTest::newRow("fragmentation") << static_cast<int>(DamageType::Fragmentation) << 100.0 << 125 * 0.15;
        QTest::newRow("energy") << static_cast<int>(DamageType::Energy) << 400.0 << 500 / 3.0;
    }

    void eachTypeHasItsFactors()
    {
        QFETCH(int, type);
        QFETCH(double, flux);
        QFETCH(double, armourLost);
        const Hit hit{
            .damage = 500, .strength = 500, .type = static_cast<DamageType>(type), .from = {0, 500}};
        QCOMPARE(after(m_shielded, hit).hardFlux * 10'000, flux);
        QCOMPARE(1000 - after(m_armoured, hit).armour[0], armourLost);
        QCOMPARE(after(m_armoured, hit).hull, 1.0);
        QCOMPARE(after({.defences = {.hitpoints = 10'000, .shield = ShieldType::None}}, hit).hull, 0.95);
    }

    void armourWearsOnOneSideAndAFractionAlwaysCounts()
    {
        const Hit hit{.damage = 3000, .strength = 3000, .from = {-500, 0}};
        // 3,000 × 3/4 = 2,250, of which the armour takes 1,000.
        const Ship once = after(m_armoured, hit);
        QCOMPARE(once.hull, 1 - 1250 / 10'000.0);
        QVERIFY(once.armour ==
                (std::array<double, armourSides>{1000, 1000, 0, 1000, 1000, 1000, 1000, 1000}));
        QCOMPARE(after(m_armoured, hit, 2).hull, 1 - (1250 + 3000 * 3000 / 3050.0) / 10'000);
    }

    void aShieldCoversOnlyItsArc()
    {
        QCOMPARE(after(m_shielded, {.damage = 100, .from = unitAt(90 + 59)}).flux, 0.008);
        QCOMPARE(after(m_shielded, {.damage = 100, .from = unitAt(90 + 61)}).flux, 0.0);
        const Ship beamed = after(m_shielded, {.damage = 100, .isBeam = true, .from = {0, 1}});
        QVERIFY(beamed.flux > 0 && beamed.hardFlux == 0);
    }

    void aPilotMostlyDropsTheShieldRatherThanOverload()
    {
        int overloads = 0;
        for (std::uint64_t seed = 0; seed < 1000; ++seed) {
            World world(std::span(&m_shielded, 1));
            world.random = Random(seed);
            hitShip(world, 0, {.damage = 13'000, .strength = 500, .from = {0, 1}});
            const Ship& ship = world[0];
            overloads += ship.isOverloaded() ? 1 : 0;
            // Raised, the shield takes 12,500, and the armour 500 × 1/3 of the rest.
            QCOMPARE(ship.overloadSeconds, ship.flux > 0 ? 4.0 : 0.0);
            QCOMPARE(ship.armour[0], ship.flux > 0 ? 1000 - 500 / 3.0 : 0.0);
        }
        QVERIFY(isNear(overloads, 200, 40));
    }

    void aMissileFliesAtItsSpeedAndStrikesWithEveryWarhead()
    {
        const ProjectileFigures sabot{.speed = 150, .burstRange = 400, .warheads = 5, .warheadDamage = 200};
        const WeaponFire fire{
            .damagePerSecond = 100, .damagePerShot = 100, .isGuided = true, .projectile = sabot};
        Arena arena = armedWith({.type = WeaponType::Missile, .range = 2000, .ammo = 1, .fire = fire});
        // 1,500 su to where it splits, 400 su from a shield of 272.5.
        const ShipIndex target = arena.addPost({0, 1500 + 400 + 272.5}, hulk());
        QVERIFY(!arena.flyUntil(9.8, [&] { return arena.ship(target).hull < 1; }));
        arena.fly(0.5);
        QCOMPARE(damageTo(arena.ship(target)), 5 * 200.0);
    }

    void aGuidedMissileMissesOnlyShipsThatAreQuickForTheirSize()
    {
        QCOMPARE(guidedHitChance(70, 140), 0.5);
        QCOMPARE(guidedHitChance(120, 90), 1.0);
    }

    void aPilotTurnsItsBroadsideAndPicksItsRangeByPersonality()
    {
        const auto settled = [](Personality personality) {
            Arena arena;
            const Weapon broadside{.range = 1000, .angle = -90, .arc = 60, .fire = cannon};
            const ShipIndex index =
                arena.add({0, 2500}, {},
                          {.size = HullSize::Cruiser, .weapons = {broadside}, .personality = personality});
            arena.fly(90);
            const Ship& ship = arena.ship(index);
            return toOffset(-ship.position, ship.heading);
        };
        // To the flagship's shield of 177.5 su: 90% and 55% of the range.
        for (const auto& [personality, range] :
             {std::pair(Personality::Steady, 1077.5), std::pair(Personality::Reckless, 727.5)}) {
            const Offset target = settled(personality);
            QVERIFY(isNear(std::hypot(target.ahead, target.starboard), range, 20));
            QVERIFY(target.starboard > std::abs(target.ahead) * std::numbers::sqrt3);
        }
    }
};

ECHELON_SUITE(GunneryTest)

} // namespace echelon::test

#include "gunnery_test.moc"
