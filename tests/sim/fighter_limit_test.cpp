#include "core/model/rules.h"
#include "core/model/scenario_edits.h"
#include "core/sim/simulation.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"

namespace echelon::test {

class FighterLimitTest : public QObject {
    Q_OBJECT

    /// Each side has so many carriers, with 500 fighters each.
    static Design carrierDuel(int carriers)
    {
        Design design = fleetOf(carriers);
        for (int index = 1; index <= carriers; ++index) {
            design.fleet[index].fighterWings.assign(5, {.count = 100});
            design.wings[0].slots.push_back(named(allCells[index], design.fleet[index].id));
        }
        design.scenarios.resize(1);
        addHostileGroup(design.scenarios[0], {0, 9000}, design.fleet);
        return design;
    }

    static int fightersOf(const Design& design, Side side)
    {
        const Simulation start(design, design.scenarios[0], {});
        int count = 0;
        for (const Squadron& squadron : start.world().squadrons)
            count += squadron.side == side ? squadron.spec->count : 0;
        return count;
    }

private Q_SLOTS:
    void atTheLimitAllFly()
    {
        const Design design = carrierDuel(maxFighters / 500);
        QVERIFY(impossibleFigures(design.scenarios[0]).empty());
        QCOMPARE(fightersOf(design, Side::Hostile), maxFighters);
        QCOMPARE(fightersOf(design, Side::Friendly), maxFighters);
    }

    void pastItThereIsAWarningAndNoMoreFly()
    {
        const Design design = carrierDuel(20);
        const std::vector<ImpossibleFigure> found = impossibleFigures(design.scenarios[0]);
        QCOMPARE(found.size(), 1U);
        QCOMPARE(found[0].value, 10'000);
        QVERIFY(!hasErrors(checkRules(design)));
        QCOMPARE(fightersOf(design, Side::Hostile), maxFighters);
        QCOMPARE(fightersOf(design, Side::Friendly), maxFighters);
    }
};

ECHELON_SUITE(FighterLimitTest)

} // namespace echelon::test

#include "fighter_limit_test.moc"
