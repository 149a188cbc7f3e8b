#include "core/sim/manoeuvres.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"
#include "widgets/preview/run_builder.h"

namespace echelon::test {

class RunBuilderTest : public QObject {
    Q_OBJECT

    static constexpr int patience = 60'000; // ms

    static Run cruiseWithWingmanAt(Cell cell)
    {
        Design design = fleetOf(1);
        design.wings[0].slots = {named(cell, "a")};
        design.wings[1].slots = {named({0, 0}, "a")};
        return {std::make_shared<Design>(design), manoeuvreFor(design, Manoeuvre::Cruise, 0), {}};
    }

    static bool shows(const RunBuilder& builder, const Run& run, int step)
    {
        return builder.now().step() == step &&
               builder.now().world()[1].position == run.record({})->at(step).world()[1].position;
    }

private Q_SLOTS:
    void theStartIsThereAtOnceAndTheRestFollows()
    {
        RunBuilder builder;
        const Run run = cruiseWithWingmanAt({3, 1});
        builder.build(run, 0);
        QVERIFY(!builder.isCatchingUp() && !builder.isComplete() && shows(builder, run, 0));
        QTRY_VERIFY_WITH_TIMEOUT(builder.isComplete(), patience);
        builder.seek(777);
        QVERIFY(shows(builder, run, 777));
    }

    void theLastFrameStaysUntilTheLatestRunReachesTheLatestMoment()
    {
        RunBuilder builder;
        const Run first = cruiseWithWingmanAt({3, 1});
        const Run last = cruiseWithWingmanAt({3, 5});
        builder.build(first, 600);
        QVERIFY(!builder.hasRun());
        QTRY_VERIFY_WITH_TIMEOUT(!builder.isCatchingUp(), patience);

        builder.build(cruiseWithWingmanAt({6, 3}), 600);
        builder.build(last, 600);
        builder.seek(300);
        QVERIFY(builder.isCatchingUp() && shows(builder, first, 600));
        QTRY_VERIFY_WITH_TIMEOUT(!builder.isCatchingUp(), patience);
        QVERIFY(shows(builder, last, 300));
    }

    void anAmendedRunIsTheRunFlownAfresh()
    {
        for (const bool isBehind : {false, true}) {
            RunBuilder builder;
            Run run = cruiseWithWingmanAt({3, 1});
            builder.build(run, 600);
            QTRY_VERIFY_WITH_TIMEOUT(builder.isComplete(), patience);
            if (isBehind)
                builder.build(run, 600);
            run.scenario.cues.push_back({secondsAt(600), SwitchWing{1}});
            builder.amend(run);
            QTRY_VERIFY_WITH_TIMEOUT(builder.isComplete(), patience);
            builder.seek(1500);
            QVERIFY(shows(builder, run, 1500));
            QCOMPARE(builder.now().controller().wing(), 1);
        }
    }
};

ECHELON_SUITE(RunBuilderTest)

} // namespace echelon::test

#include "run_builder_test.moc"
