#include "core/world/flight.h"
#include "core/world/sensors.h"
#include "tests/support/suite.h"

namespace echelon::test {

class FlightTest : public QObject {
    Q_OBJECT

    const ShipSpec m_cruiser{.size = HullSize::Cruiser, .figures = {100, 60, 40, 30, 15, 20, 1000}};

    /// Facing along +x, with some flux so that there is no boost.
    Ship cruiser(Vec2 velocity = {}) const
    {
        Ship ship(m_cruiser, Side::Friendly);
        ship.face(0);
        ship.flux = 0.1;
        ship.velocity = velocity;
        return ship;
    }

    static Ship flown(Ship ship, CommandSet commands, double seconds)
    {
        for (int step = 0; step < stepsIn(seconds); ++step) {
            fly(ship, commands);
            updateBoost(ship, stepSeconds);
        }
        return ship;
    }

private Q_SLOTS:
    void eachThrusterHasItsOwnStrength()
    {
        QCOMPARE(flown(cruiser(), {Command::Accelerate}, 1).velocity.x, 40.0);
        QCOMPARE(flown(cruiser(), {Command::AccelerateBackwards}, 1).velocity.x, -30.0);
        QCOMPARE(flown(cruiser(), {Command::StrafeLeft}, 1).velocity.y, 20.0);
        QCOMPARE(flown(cruiser({0, 50}), {Command::Decelerate}, 1).velocity.y, 20.0);
        QCOMPARE(flown(cruiser({0, 50}), {Command::Decelerate}, 5).velocity, Vec2());
        QCOMPARE(flown(cruiser({0, 50}), {}, 2).position.y, 100.0);
    }

    void speedAboveTheTopIsShed()
    {
        QCOMPARE(flown(cruiser(), {Command::Accelerate}, 10).velocity.x, 60.0);
        QCOMPARE(flown(cruiser({200, 0}), {}, 1).velocity.x, 120.0);
        QCOMPARE(flown(cruiser({900, 0}), {}, stepSeconds).velocity.x, 600.0);
    }

    void spinBuildsToTheTopRateAndDiesAtHalfThePace()
    {
        const Ship turning = flown(cruiser(), {Command::TurnLeft}, 2);
        QCOMPARE(turning.spin, 15.0);
        QCOMPARE(flown(turning, {}, 1).spin, 5.0);
    }

    void theBoostComesAfterASecondAtZeroFlux()
    {
        Ship ship = cruiser();
        ship.flux = 0;
        QCOMPARE(flown(ship, {}, 0.9).topSpeed, 60.0);
        QCOMPARE(flown(ship, {}, 1.1).topSpeed, 110.0);
        QCOMPARE(flown(ship, {Command::TurnRight}, 4).spin, -25.0);
        ship.fightersAttacking = true;
        QCOMPARE(flown(ship, {}, 1.1).topSpeed, 60.0);
    }

    void blocksWinAndOnlyTheFirstOfTwoBrakesCounts()
    {
        Orders orders;
        orders.give(Command::AccelerateBackwards);
        orders.give(Command::Decelerate);
        QCOMPARE(orders.effective(), CommandSet{Command::AccelerateBackwards});
        orders.block(Command::AccelerateBackwards);
        QCOMPARE(orders.effective(), CommandSet{Command::Decelerate});
    }

    void oneCruiserIsNoSignificantThreatToACapital()
    {
        const std::vector<ShipSpec> fleet{{.size = HullSize::Capital}};
        World world(fleet);
        world.ships.emplace_back(m_cruiser, Side::Hostile).position = {3001, 0};
        QCOMPARE(threatTo(world[0], world), Threat::None);
        world[1].position.x = 2999;
        QCOMPARE(threatTo(world[0], world), Threat::Any);
        world.ships.emplace_back(m_cruiser, Side::Hostile);
        QCOMPARE(threatTo(world[0], world), Threat::Significant);
    }
};

ECHELON_SUITE(FlightTest)

} // namespace echelon::test

#include "flight_test.moc"
