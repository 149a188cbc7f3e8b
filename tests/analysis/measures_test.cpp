#include "core/analysis/series.h"
#include "core/analysis/switch_table.h"
#include "core/base/find.h"
#include "core/sim/manoeuvres.h"
#include "tests/analysis/fleets.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"

namespace echelon::test {

class MeasuresTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void stoppingEarlyChangesNoFigure()
    {
        int shortened = 0;
        for (unsigned seed = 0; seed < 12; ++seed) {
            Design design = scatteredFleet(seed, 8, 2);
            design.escortGroups[0].slots[0].role = allOf<EscortRole>()[seed % 4];
            const RuleSet rules = seed % 3 == 0 ? RuleSet::Documented : RuleSet::Released;
            const DrillResult drill = flyDrill(design, {0, 1}, rules);
            const RunLog whole = simulate(design, switchDrill(0, 1), {.rules = rules});
            QCOMPARE(std::ssize(drill.collisions), whole.collidingPairs());
            QVERIFY(drill.formedSeconds == whole.formedSeconds());
            shortened += drill.shipSteps < std::ssize(design.fleet) * stepsIn(drillSeconds) / 2 ? 1 : 0;
        }
        QVERIFY(shortened >= 6);
    }

    void aLongWaitIsNotTakenForRest()
    {
        Design design = fleetOf(2);
        // "b" waits for "a", which has no engines, so for a while nothing moves.
        design.ship("a")->figures.acceleration = design.ship("a")->figures.deceleration = 0;
        design.wings[0].slots = {named({0, 1}, "b"), named({1, 0}, "a")};
        design.wings[1].slots = {named({1, 2}, "a"), named({4, 1}, "b")};
        const DrillResult drill = flyDrill(design, {0, 1}, RuleSet::Released);
        QVERIFY(!drill.formedSeconds);
        QVERIFY(drill.unsettled == std::vector<ShipId>{"a"});
    }

    void theTableHoldsEveryOrderedSwitch()
    {
        Design design = headOn();
        design.wings[8] = design.wings[0];
        const SwitchTable table = measureSwitches(design, RuleSet::Released).value();
        QCOMPARE(std::ssize(table.drills), 6);
        QCOMPARE(std::ssize(table.find({8, 1})->collisions), 1);
        QVERIFY(table.find({8, 0})->collisions.empty());
        QVERIFY(!table.find({0, 0}) && !table.find({0, 2}));
        QCOMPARE(table.totals().collisions, 4);
        QVERIFY(table == measureSwitches(design, RuleSet::Released, {.threads = 1}));
    }

    void aSwitchThatNeverFormsCountsAsTheWholeDrill()
    {
        const SwitchTable table{{{.formedSeconds = 100}, {}}};
        QVERIFY(table.totals() == (SwitchTotals{.meanSeconds = (100 + drillSeconds) / 2, .neverFormed = 1}));
    }

    void aFleetWithNoLeaderNeverForms()
    {
        Design design = headOn();
        design.fleet.front().flagship = false;
        QVERIFY(!flyDrill(design, {0, 1}, RuleSet::Released).formedSeconds);
    }

    void aSeriesFollowsAShipIntoItsLeash()
    {
        const RunSeries series = measureRun(headOn(), switchDrill(0, 1), {});
        QCOMPARE(std::ssize(series.ships), 2);
        const std::vector<ShipSample>& samples = series.ships[0].samples;
        QCOMPARE(series.secondsOf(samples.size() - 1), drillSeconds);
        QVERIFY(samples[1].station->distance > 3900);
        const ShipSample* inside = findIf(samples, [&](const ShipSample& sample) {
            return &sample != samples.data() && sample.station->distance < sample.station->leash.outer;
        });
        QVERIFY(std::abs(series.secondsOf(inside - samples.data()) - *series.log.formedSeconds()) < 0.5);
    }

    void aSeriesHoldsEscortStates()
    {
        Design design = fleetOf(2);
        design.ship("a")->weapons = {{.range = 700}};
        design.escortGroups = {{"flag", {escort("a", EscortRole::Support), escort("b")}}};
        const RunSeries series = measureRun(design, manoeuvreFor(design, Manoeuvre::Contact, 0), {});
        QVERIFY(series.ships[0].samples.front().state == EscortState::Hold);
        QVERIFY(findBy(series.ships[0].samples, &ShipSample::state, EscortState::Advance));
        QVERIFY(!series.ships[1].samples.front().state);
    }

    void stoppedWorkGivesNothing()
    {
        std::stop_source stopper;
        stopper.request_stop();
        QVERIFY(!measureSwitches(headOn(), RuleSet::Released, {stopper.get_token()}));
    }

    void aWorkersExceptionReachesTheCaller()
    {
        const auto fail = [](std::size_t) { throw std::length_error("full"); };
        QVERIFY_THROWS_EXCEPTION(std::length_error, Workers{.threads = 3}.forEach(10, fail));
    }
};

ECHELON_SUITE(MeasuresTest)

} // namespace echelon::test

#include "measures_test.moc"
