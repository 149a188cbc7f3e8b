#include "tests/battle/arena.h"
#include "tests/support/suite.h"

namespace echelon::test {

/// The flagship of a formation fights with its whole wing.
class LeadingTest : public QObject {
    Q_OBJECT

    /// A flagship with a plan and long guns, and two frigates with short ones in `row`.
    static Arena wingWithFrigatesIn(int row)
    {
        Arena arena{.design = fleetOf(2)};
        arena.design.spacing = {600, 600};
        arena.design.fleet[0].weapons = {{.range = 1500}};
        for (ShipSpec& ship : std::span(arena.design.fleet).subspan(1)) {
            ship.weapons = {{.range = 500}};
            ship.dp = 20;
        }
        arena.design.wings[0].slots = {named({row, 2}, "a", Tightness::Lock),
                                       named({row, 4}, "b", Tightness::Lock)};
        arena.scenario.plans = {{.ship = "flag", .plan = usualPlan(arena.design.fleet[0])}};
        return arena;
    }

private Q_SLOTS:
    void itClosesUntilTheWingsGunsReach()
    {
        const auto flagshipGap = [](int row) {
            Arena arena = wingWithFrigatesIn(row);
            const ShipIndex enemy = arena.addPost({0, 5000}, {.size = HullSize::Capital});
            arena.fly(150);
            const bool bears = arena.run().battle()->gunsOf(1).bearing > 0;
            return bears ? arena.gap(0, enemy) : -1;
        };
        const double abreast = flagshipGap(3);
        QVERIFY(abreast > 0 && abreast < 500);
        QVERIFY(flagshipGap(1) > abreast + 800);
    }

    void itKeepsItsFrontToTheFleetWhileAFrigateWorksRoundTheFlank()
    {
        Arena arena = wingWithFrigatesIn(3);
        for (const double x : {-600, 0, 600})
            arena.addPost({x, 2000}, {.size = HullSize::Capital, .dp = 60});
        arena.addPost({-1500, 0}, {.dp = 4});
        QVERIFY(!arena.flyUntil(30, [&] { return std::abs(wrapDegrees(arena.ship(0).facing - 90)) > 45; }));
    }

    void itFreesTheWingToRunDownTheLastCarriers()
    {
        for (const bool hasCarrier : {true, false}) {
            Arena arena = wingWithFrigatesIn(3);
            arena.scenario.settings.hullDamage = 10;
            const ShipIndex gunship = arena.addPost({0, 1500}, Arena::armed(100));
            if (hasCarrier)
                arena.addPost({0, 9000}, {.size = HullSize::Cruiser, .fighterWings = {{.count = 2}}});
            QVERIFY(arena.flyUntil(120, [&] { return !arena.ship(gunship).isAlive(); }));
            arena.fly(1);
            QCOMPARE(arena.run().controller().isOn(), !hasCarrier);
        }
    }
};

ECHELON_SUITE(LeadingTest)

} // namespace echelon::test

#include "leading_test.moc"
