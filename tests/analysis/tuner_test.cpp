#include "core/base/find.h"
#include "core/model/rules.h"
#include "core/planning/tuner.h"
#include "tests/analysis/fleets.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"

namespace echelon::test {

class TunerTest : public QObject {
    Q_OBJECT

    static constexpr double littleEffort = 0.02;

    static Tuning tuned(const Design& design, TuningLimits limits = {}, unsigned threads = 0)
    {
        return tune(design, {.limits = std::move(limits), .effort = littleEffort}, {.threads = threads})
            .value();
    }

    /// Each slot is marked with its own cell, so that it can be followed.
    static Design marked(Design design)
    {
        for (Wing& wing : design.wings) {
            for (Slot& slot : wing.slots)
                slot.unknownKeys = std::to_string(slot.cell.row * gridSize + slot.cell.col);
        }
        return design;
    }

    static void verifyLimits(const Design& given, Design result, int reach)
    {
        QVERIFY(!hasErrors(checkRules(result)));
        QVERIFY(4 * std::abs(result.spacing.row - given.spacing.row) <= reach * given.spacing.row);
        QVERIFY(4 * std::abs(result.spacing.column - given.spacing.column) <= reach * given.spacing.column);
        for (WingIndex wing = 0; wing < wingCount; ++wing) {
            QCOMPARE(result.wings[wing].slots.size(), given.wings[wing].slots.size());
            for (const Slot& was : given.wings[wing].slots) {
                const Slot& now = *findBy(result.wings[wing].slots, &Slot::unknownKeys, was.unknownKeys);
                QVERIFY(std::abs(now.cell.row - was.cell.row) <= reach);
                QVERIFY(std::abs(now.cell.col - was.cell.col) <= reach);
                QVERIFY(now.tightness == was.tightness && now.occupant.shipClass == was.occupant.shipClass);
                if (was.occupant.isNamed()) {
                    QVERIFY(result.wings[wing].slotOf(was.occupant.shipId));
                    QVERIFY(given.ship(now.occupant.shipId)->size == given.ship(was.occupant.shipId)->size);
                }
            }
        }
        result.wings = given.wings;
        result.spacing = given.spacing;
        QVERIFY(result == given);
    }

private Q_SLOTS:
    void untanglesShipsThatMeetHeadOn()
    {
        const Tuning tuning = tuned(headOn());
        QCOMPARE(tuning.before.totals().collisions, 2);
        QCOMPARE(tuning.after.totals().collisions, 0);
        QVERIFY(tuning.design.wings[0] == tuning.design.wings[1]);
    }

    void muchImprovesAReferenceFleet()
    {
        const Design design = referenceFleet("task-force");
        const Tuning tuning = tuned(design, {.isFree = true});
        QVERIFY(10 * tuning.after.totals().collisions <= tuning.before.totals().collisions);
        QVERIFY(1.5 * tuning.after.totals().meanSeconds <= tuning.before.totals().meanSeconds);
        QVERIFY(tuning.before == measureSwitches(design, RuleSet::Released));
        QVERIFY(tuning.after == measureSwitches(tuning.design, RuleSet::Released));
    }

    void keepsWithinItsLimits()
    {
        for (const bool isFree : {false, true}) {
            Design design = marked(scatteredFleet(2, 10, 3));
            design.fleet.insert(design.fleet.begin(), {.id = "idle", .size = HullSize::Capital});
            const Design result = tuned(design, {.isFree = isFree}).design;
            QVERIFY(result != design);
            verifyLimits(design, result, isFree ? 1 : 0);
        }
    }

    void tunesNineWings()
    {
        const Design design = marked(scatteredFleet(3, 5, wingCount));
        const Tuning tuning = tuned(design, {.isFree = true});
        QCOMPARE(std::ssize(tuning.after.drills), 72);
        QVERIFY(tuning.after.totals().collisions < tuning.before.totals().collisions);
        verifyLimits(design, tuning.design, 1);
    }

    void isNeverWorseOnEitherMeasure()
    {
        // A design that is already good leaves the search little but trades to offer.
        for (unsigned seed = 0; seed < 3; ++seed) {
            const Design good = tuned(scatteredFleet(seed, 10, 2)).design;
            const Tuning again = tune(good, {.seed = seed + 2, .effort = littleEffort}).value();
            QVERIFY(again.after.totals().collisions <= again.before.totals().collisions);
            QVERIFY(again.after.totals().meanSeconds <= again.before.totals().meanSeconds);
        }
    }

    void leavesPinnedShipsCellsAndAdmirals()
    {
        Design design = headOn();
        QVERIFY(tuned(design, {.pinnedShips = {"a"}}).design == design);
        QVERIFY(tuned(design, {.pinnedCells = {{0, {1, 1}}}}).design.wings[0] == design.wings[0]);

        TuningLimits firstWingPinned{.isFree = true};
        for (const Cell cell : allCells) {
            if (!design.wings[0].slotAt(cell))
                firstWingPinned.pinnedCells.push_back({0, cell});
        }
        design.wings[0].slots[0].isAdmiral = true;
        const Design result = tuned(design, firstWingPinned).design;
        QVERIFY(result.wings[0] == design.wings[0]);
        QVERIFY(result.wings[1] != design.wings[1]);
    }

    void theNumberOfThreadsDoesNotMatter()
    {
        const Design design = scatteredFleet(4, 8, 2);
        const TuningOptions options{.limits = {.isFree = true}, .effort = 0.08};
        QVERIFY(tune(design, options, {.threads = 1})->design ==
                tune(design, options, {.threads = 5})->design);
    }

    void returnsADesignWithNoSwitchAsGiven()
    {
        const Design design = scatteredFleet(5, 6, 1);
        QVERIFY(tuned(design, {.isFree = true}).design == design);
        QVERIFY(tuned(Design()).design == Design());
    }

    void needsSomeoneToLead()
    {
        Design design = scatteredFleet(6, 8, 2);
        design.fleet.front().flagship = false;
        QVERIFY(tuned(design).design == design);

        for (Wing& wing : std::span(design.wings).first(2))
            findIf(wing.slots, [](const Slot& slot) { return slot.occupant.isNamed(); })->isAdmiral = true;
        const Tuning tuning = tuned(design, {.isFree = true});
        QVERIFY(tuning.after.totals().meanSeconds < tuning.before.totals().meanSeconds);
    }

    void reportsProgressAndStops()
    {
        std::vector<double> shares;
        std::stop_source stopper;
        const auto note = [&](const TuningProgress& progress) { shares.push_back(progress.share); };
        QVERIFY(tune(headOn(), {.effort = littleEffort}, {}, note));
        QVERIFY(std::ranges::is_sorted(shares) && shares.front() == 0 && shares.back() == 1);

        const auto stop = [&](const TuningProgress&) { stopper.request_stop(); };
        QVERIFY(!tune(headOn(), {}, {stopper.get_token()}, stop));
    }
};

ECHELON_SUITE(TunerTest)

} // namespace echelon::test

#include "tuner_test.moc"
