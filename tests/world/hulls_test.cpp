#include "core/world/bonuses.h"
#include "core/world/contacts.h"
#include "core/world/flight.h"
#include "core/world/line_of_fire.h"
#include "tests/support/suite.h"

namespace echelon::test {

class HullsTest : public QObject {
    Q_OBJECT

    /// 300 su long and 40 su wide, in a circle of 177.5 su.
    const ShipSpec m_needle{.size = HullSize::Cruiser,
                            .outline = {{150, 20}, {-150, 20}, {-150, -20}, {150, -20}}};

    static bool touch(const ShipSpec& first, const ShipSpec& second, Vec2 position, double facing = 90)
    {
        const Ship fixed(first, Side::Friendly);
        Ship placed(second, Side::Friendly);
        placed.position = position;
        placed.face(facing);
        const bool result = hullsOverlap(fixed, placed);
        if (result != hullsOverlap(placed, fixed))
            QTest::qFail("the order of the ships matters", __FILE__, __LINE__);
        return result;
    }

private Q_SLOTS:
    void hullsTouchByTheirOutlines()
    {
        QVERIFY(!touch(m_needle, m_needle, {41, 5}));
        QVERIFY(touch(m_needle, m_needle, {39, 5}));
        QVERIFY(!touch(m_needle, m_needle, {171, 0}, 0));
        QVERIFY(touch(m_needle, m_needle, {169, 0}, 0));
        QVERIFY(touch(m_needle, m_needle, {0, 0}, 0));
        QVERIFY(touch(m_needle, {.outline = {{5, 0}, {-5, 5}, {-5, -5}}}, {0, 100}));
    }

    void portIsToTheLeftOfTheBow()
    {
        const ShipSpec outrigger{.outline = {{10, 0}, {0, 70}, {-10, 0}}};
        QVERIFY(touch(outrigger, m_needle, {-80, 0}));
        QVERIFY(!touch(outrigger, m_needle, {80, 0}));
    }

    void aShipWithNoOutlineCountsByItsCircle()
    {
        QVERIFY(touch(m_needle, {}, {94, 0}));
        QVERIFY(!touch(m_needle, {}, {96, 0}));
        QVERIFY(touch({}, {}, {149, 0}));
        QVERIFY(!touch({}, {}, {151, 0}));
    }

    void anArcHoldsItsBearingsAndHullsThatReachIntoIt()
    {
        const FiringArc port({.angle = 90, .arc = 120}, {});
        QVERIFY(port.holds(unitAt(30)) && port.holds(unitAt(90)) && port.holds(unitAt(150)));
        QVERIFY(!port.holds(unitAt(29)) && !port.holds(unitAt(151)) && !port.holds(unitAt(-90)));
        // 30° outside the edge at 1,000 su is 500 su from it.
        QVERIFY(port.holds({1000, 0}, 501) && !port.holds({1000, 0}, 499));
        const FiringArc wide({.arc = 300}, {});
        QVERIFY(wide.holds(unitAt(-149)) && wide.holds(unitAt(0)) && !wide.holds(unitAt(151)));
        QVERIFY(!FiringArc({.arc = 0}, {}).holds({-1000, 0}, 100));
        QVERIFY(FiringArc({.arc = 5}, {.isGuided = true}).holds({-1000, 0}));
        QVERIFY(FiringArc({}, {}).holds({1000, 0}));
    }

    void anEscortPackageFadesWithDistanceAndAddsToTheNavRating()
    {
        const std::vector<ShipSpec> fleet{
            {.size = HullSize::Capital, .battleEffects = {.navRating = 30}},
            {.size = HullSize::Destroyer, .battleEffects = {.boostSpeed = 60, .hasEscortPackage = true}}};
        World world(fleet);
        startBoosted(world[1]);
        // Three quarters of the radii is 301.875 su, so this is halfway from 700 to 1,200; doubled, it is 1.
        world[1].position = {950 + 301.875, 0};
        updateBonuses(world.ships);
        QCOMPARE(world[1].escortStrength, 1.0);
        QCOMPARE(world[1].topSpeed, 80 * (1 + 0.2 + 0.1) + 60);
        QCOMPARE(world[1].figures.turnAcceleration, 30 * 1.5);
        QCOMPARE(escortedRange({.range = 840, .bonusBase = 700}, 1), 980.0);

        world[0].presence = Presence::Wreck;
        updateBonuses(world.ships);
        QCOMPARE(world[1].topSpeed, 80.0 + 60);
    }

    void theBoostFollowsItsRule()
    {
        const auto speedAtHalfFlux = [](BoostRule rule, bool isShieldUp) {
            const ShipSpec spec{.battleEffects = {.boostRule = rule}};
            Ship ship(spec, Side::Friendly);
            startBoosted(ship);
            ship.flux = 0.5;
            ship.isShieldUp = isShieldUp;
            updateBoost(ship, stepSeconds);
            return ship.topSpeed;
        };
        QCOMPARE(speedAtHalfFlux(BoostRule::AtZeroFlux, false), 130.0);
        QCOMPARE(speedAtHalfFlux(BoostRule::WhileMakingNoFlux, false), 180.0);
        QCOMPARE(speedAtHalfFlux(BoostRule::WhileMakingNoFlux, true), 130.0);
        QCOMPARE(speedAtHalfFlux(BoostRule::Always, true), 180.0);
    }
};

ECHELON_SUITE(HullsTest)

} // namespace echelon::test

#include "hulls_test.moc"
