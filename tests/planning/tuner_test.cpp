#include "core/analysis/cover.h"
#include "core/analysis/findings.h"
#include "core/base/find.h"
#include "core/model/rules.h"
#include "core/planning/fill_shape.h"
#include "core/text/tuning_text.h"
#include "core/world/random.h"
#include "tests/analysis/fleets.h"
#include "tests/planning/warships.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"

namespace echelon::test {

class TunerTest : public QObject {
    Q_OBJECT

    static constexpr double littleEffort = 0.05;

    static Tuning tuned(const Design& design, TuningOptions options = {})
    {
        options.effort = littleEffort;
        return tune(design, options).value();
    }

    /// The battle fleet in symmetrical wings whose ships are dealt at random, so that their paths cross.
    static Design tangled(unsigned seed)
    {
        Design design = battleFleet();
        design.spacing = {700, 700};
        Random random(seed);
        for (WingIndex wing = 0; const Shape shape : {Shape::Line, Shape::Ring, Shape::Column}) {
            fillShape(design, wing, shape, shipsForWings(design));
            std::vector<Slot>& slots = design.wings[wing++].slots;
            for (Slot& slot : slots)
                std::swap(slot.occupant, slots[random.below(slots.size())].occupant);
        }
        return design;
    }

    static void verifyPurposeIsKept(const Design& given, const Design& result, WingIndex wing)
    {
        QVERIFY(isSymmetrical(result.wings[wing]) || !isSymmetrical(given.wings[wing]));
        QVERIFY(Cover(result, wing).figures().allRound >= 0.95 * Cover(given, wing).figures().allRound);
        const auto lead = [&](const Design& design, const ShipId& ship, const ShipId& other) {
            return design.wings[wing].slotOf(other)->cell.row - design.wings[wing].slotOf(ship)->cell.row;
        };
        for (const char* support : {"c1", "c2", "m1"}) {
            for (const char* gun : {"h1", "h2", "l1", "l2", "f1", "f2"})
                QVERIFY(lead(given, support, gun) >= 0 || lead(result, support, gun) <= 0);
        }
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
            std::size_t moved = 0;
            for (const Slot& was : given.wings[wing].slots) {
                const Slot& now = *findBy(result.wings[wing].slots, &Slot::unknownKeys, was.unknownKeys);
                moved += now.cell != was.cell ? 1 : 0;
                QVERIFY(4 * moved <= given.wings[wing].slots.size());
                QVERIFY(std::abs(now.cell.row - was.cell.row) <= reach);
                QVERIFY(std::abs(now.cell.col - was.cell.col) <= reach);
                QVERIFY(now.tightness == was.tightness && now.occupant.shipClass == was.occupant.shipClass);
                if (was.occupant.isNamed()) {
                    QVERIFY(result.wings[wing].slotOf(was.occupant.shipId));
                    const ShipSpec& ship = *given.ship(now.occupant.shipId);
                    const ShipSpec& old = *given.ship(was.occupant.shipId);
                    QVERIFY(ship.size == old.size && combatRoleOf(ship) == combatRoleOf(old));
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
        QCOMPARE(tuning.before.totals().hullHits, 2);
        QCOMPARE(tuning.after.totals().hullHits, 0);
        QVERIFY(tuning.design.wings[0] == tuning.design.wings[1]);
    }

    void muchImprovesAReferenceFleet()
    {
        const Design design = referenceFleet("task-force");
        const Tuning tuning = tune(design, {.effort = 0.2}).value();
        QVERIFY(2 * tuning.after.totals().hullHits <= tuning.before.totals().hullHits);
        QVERIFY(tuning.scatteredAfter < tuning.scatteredBefore);
        QVERIFY(tuning.before == measureSwitches(design, RuleSet::Released));
        QVERIFY(tuning.after == measureSwitches(tuning.design, RuleSet::Released));
    }

    // Most changes to this fleet's third wing bring a new finding, which the search cannot see coming.
    void aFreeSearchWorksAroundANewFinding()
    {
        const Design design = referenceFleet("task-force");
        const Tuning free = tune(design, {.isFree = true, .effort = 0.5}).value();
        QCOMPARE_LE(3 * free.after.totals().hullHits, 2 * free.before.totals().hullHits);

        const std::vector<Finding> known = quickFindings(design, RuleSet::Released);
        for (const Finding& finding : quickFindings(free.design, RuleSet::Released)) {
            QVERIFY(std::ranges::any_of(known, [&](const Finding& old) {
                return old.key() == finding.key() && old.wing == finding.wing;
            }));
        }
    }

    void aFreeSearchKeepsWhatEachWingIsFor()
    {
        for (unsigned seed = 0; seed < 2; ++seed) {
            const Design design = marked(tangled(seed));
            const Tuning tuning = tune(design, {.isFree = true, .effort = 0.3}).value();
            QVERIFY(tuning.after.totals().hullHits < tuning.before.totals().hullHits);
            verifyLimits(design, tuning.design, 1);
            for (const WingIndex wing : design.usedWings())
                verifyPurposeIsKept(design, tuning.design, wing);
        }
    }

    void saysWhatItChangedOrWhyItCouldNot()
    {
        Design design = headOn();
        design.wings[0].slots[0].isPinned = true;
        const Tuning tuning = tuned(design);
        QCOMPARE(TuningText::changes(design, tuning.design).join(u'\n'),
                 u"W2: b (B2) and a (F2) trade places");
        QVERIFY(TuningText::verdict(design, tuning).isEmpty());

        design.ship("a")->chosenRole = CombatRole::Carrier;
        const QString verdict = TuningText::verdict(design, tuned(design));
        QVERIFY2(verdict.startsWith(u"Nothing better") &&
                     verdict.contains(u"a and b still cross in W1→W2, W2→W1"),
                 qPrintable(verdict));
    }

    void swapsAloneKeepEachWingsFire()
    {
        const Design design = referenceFleet("task-force");
        const Design result = tune(design, {.effort = 0.1})->design;
        QVERIFY(result != design);
        for (const WingIndex wing : design.usedWings())
            QVERIFY(Cover(result, wing).figures().ahead >= 0.95 * Cover(design, wing).figures().ahead);
    }

    void keepsWithinItsLimits()
    {
        for (const bool isFree : {false, true}) {
            Design design = marked(scatteredFleet(2, 10, 3));
            design.fleet.insert(design.fleet.begin(), {.id = "idle", .size = HullSize::Capital});
            const Design result = tune(design, {.isFree = isFree, .effort = 0.3})->design;
            QVERIFY(result != design);
            verifyLimits(design, result, isFree ? 1 : 0);
        }
    }

    void tunesNineWings()
    {
        const Design design = marked(scatteredFleet(3, 5, wingCount));
        const Tuning tuning = tuned(design, {.isFree = true});
        QCOMPARE(std::ssize(tuning.after.drills), 72);
        QVERIFY(tuning.after.totals().hullHits < tuning.before.totals().hullHits);
        verifyLimits(design, tuning.design, 1);
    }

    void isNeverWorseOnEitherMeasure()
    {
        // A design that is already good leaves the search little but trades to offer.
        for (unsigned seed = 0; seed < 2; ++seed) {
            const Design good = tuned(scatteredFleet(seed, 10, 2)).design;
            const Tuning again = tune(good, {.seed = seed + 2, .effort = littleEffort}).value();
            QVERIFY(again.after.totals().hullHits <= again.before.totals().hullHits);
            QVERIFY(again.after.totals().meanSeconds <= again.before.totals().meanSeconds);
        }
    }

    void leavesPinnedShipsCellsAndAdmirals()
    {
        Design design = headOn();
        pinShip(design, "a", true);
        QVERIFY(tuned(design).design == design);

        design = tangled(1);
        pinShip(design, "h1", true);
        TuningOptions firstWingPinned{.isFree = true};
        for (const Cell cell : allCells)
            firstWingPinned.keptEmpty.push_back({0, cell});
        const Design result = tuned(design, firstWingPinned).design;
        QVERIFY(result != design);
        for (const WingIndex wing : design.usedWings())
            QCOMPARE(*result.wings[wing].slotOf("h1"), *design.wings[wing].slotOf("h1"));
        QVERIFY(
            std::ranges::equal(result.wings[0].slots, design.wings[0].slots, {}, &Slot::cell, &Slot::cell));

        design = headOn();
        design.wings[0].slots[0].isAdmiral = true;
        QVERIFY(tuned(design).design.wings[0] == design.wings[0]);
    }

    void theNumberOfThreadsDoesNotMatter()
    {
        const Design design = scatteredFleet(4, 8, 2);
        const TuningOptions options{.isFree = true, .effort = 0.08};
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
