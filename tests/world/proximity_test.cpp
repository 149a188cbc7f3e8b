#include "core/base/find.h"
#include "core/world/world.h"
#include "tests/support/suite.h"

#include <random>

namespace echelon::test {

class ProximityTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void noShipThatASearchReachesIsEverDropped_data()
    {
        QTest::addColumn<int>("count");
        QTest::addColumn<double>("spread");
        QTest::addColumn<double>("offset");
        QTest::newRow("three blocks") << 40 << 4000.0 << 0.0;
        QTest::newRow("three columns") << 130 << 7000.0 << 0.0;
        QTest::newRow("where single precision is coarse") << 40 << 4000.0 << 1e9;
    }

    void noShipThatASearchReachesIsEverDropped()
    {
        QFETCH(const int, count);
        QFETCH(const double, spread);
        QFETCH(const double, offset);
        const Vec2 middle{offset, -offset};
        std::mt19937 random(1);
        const auto around = [&](double reach) {
            return Vec2{std::uniform_real_distribution(-reach, reach)(random),
                        std::uniform_real_distribution(-reach, reach)(random)};
        };
        std::vector<ShipSpec> fleet;
        fleet.reserve(count);
        for (int index = 0; index < count; ++index)
            fleet.push_back({.size = static_cast<HullSize>(index % 4)});
        World world(fleet);
        for (Ship& ship : world.ships)
            ship.position = middle + around(spread);

        NeighbourList list;
        Search search{.centre = middle, .perRadius = 1.2, .seconds = -4};
        std::size_t reached = 0;
        std::size_t listed = 0;
        for (int step = 0; step < 3000; ++step) {
            for (Ship& ship : world.ships) {
                ship.velocity = ship.velocity * 0.99 + around(12);
                ship.position += ship.velocity * 0.1;
            }
            if (step % 100 == 0)
                world[step / 100].position = middle + around(spread);
            world.noteMovement();
            search.centre += around(30);
            search.velocity = search.velocity * 0.95 + around(25);
            search.radius = 900 + 600 * std::sin(step / 20.0);

            for (ShipIndex second = 0; second < world.size(); ++second) {
                for (ShipIndex first = 0; first < second; ++first)
                    QVERIFY(!overlap(world[first], world[second]) ||
                            contains(world.proximity.closePairs(), ShipPair{first, second}));
            }

            const auto near = world.near(search, list);
            listed += near.size();
            for (ShipIndex index = 0; index < world.size(); ++index) {
                const Ship& ship = world[index];
                const auto isReachedAfter = [&](double seconds) {
                    return distance(ship.position + ship.velocity * seconds,
                                    search.centre + search.velocity * seconds) <=
                           search.radius + 1.2 * ship.radius;
                };
                if (std::ranges::any_of(std::array{0.0, -1.0, -2.0, -3.0, -4.0}, isReachedAfter)) {
                    QVERIFY(contains(near, index));
                    ++reached;
                }
            }
        }
        QVERIFY(reached > 3000);
        QVERIFY(offset > 0 || listed < 3000 * fleet.size() / 2);
    }
};

ECHELON_SUITE(ProximityTest)

} // namespace echelon::test

#include "proximity_test.moc"
