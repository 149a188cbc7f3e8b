#include "core/planning/tuning_space.h"
#include "core/sim/deployment.h"
#include "tests/analysis/fleets.h"
#include "tests/support/suite.h"

namespace echelon::test {

class SketchTest : public QObject {
    Q_OBJECT

    static constexpr RuleSet rules = RuleSet::Released;
    static constexpr double stray = 50;

private Q_SLOTS:
    void aSketchIsCloseToTheRealDrill()
    {
        const Design design = referenceFleet("task-force");
        SoloTracks tracks(worldAtRest(design, rules, 0));
        for (const WingPair wings : wingPairs(design)) {
            const SwitchSketch sketch(design, wings, rules, tracks, stray);
            const DrillResult drill = flyDrill(design, wings, rules);
            QVERIFY(std::abs(sketch.hullHits() - static_cast<double>(drill.hullHits.size())) < 3);
            QVERIFY(std::abs(sketch.formedSeconds() - *drill.formedSeconds) < 1);
        }
    }

    void slimHullsPassWhereTheirCirclesWouldNot()
    {
        Design design = headOn();
        design.spacing = {300, 1000};
        design.wings[0].slots[0].cell = design.wings[1].slots[1].cell = {0, 1};
        design.wings[0].slots[1].cell = {2, 2};
        design.wings[1].slots[0].cell = {2, 2};
        design.wings[1].slots[1].cell = {4, 1};
        const auto hits = [&] {
            SoloTracks tracks(worldAtRest(design, rules, 0));
            return SwitchSketch(design, {0, 1}, rules, tracks, stray).hullHits();
        };
        for (const char* id : {"a", "b"})
            design.ship(id)->figures.collisionRadius = 200;
        QCOMPARE(hits(), 1);
        for (const char* id : {"a", "b"})
            design.ship(id)->outline = {{200, 0}, {0, 40}, {-200, 0}, {0, -40}};
        QCOMPARE(hits(), 0);
    }

    void aBattleManualHullIsSketchedByItsOwnEngines()
    {
        Design design = headOn();
        design.ship("a")->manual = ManualHull{.hullSpeed = 20};
        SoloTracks tracks(worldAtRest(design, rules, 0));
        const SwitchSketch sketch(design, {0, 1}, rules, tracks, stray);
        const double formed = flyDrill(design, {0, 1}, rules).formedSeconds.value();
        QVERIFY(std::abs(sketch.formedSeconds() - formed) < 0.1 * formed);
    }

    void manyChangesAddUpToAFreshSketch()
    {
        const TuningSpace space(scatteredFleet(1, 12, 2), {.isFree = true});
        SoloTracks tracks(worldAtRest(space.deployed(), rules, 0));
        SwitchSketch sketch(space.deployed(), {0, 1}, rules, tracks, stray);
        Random random(1);
        Arrangement arrangement = space.given();
        for (int count = 0; count < 200; ++count) {
            if (Arrangement tried = arrangement; space.change(tried, random))
                sketch.rearrange(arrangement = tried);
        }
        QVERIFY(arrangement != space.given());
        const SwitchSketch fresh(space.arranged(space.deployed(), arrangement), {0, 1}, rules, tracks, stray);
        QVERIFY(std::abs(sketch.hullHits() - fresh.hullHits()) < 0.01);
        QCOMPARE(sketch.formedSeconds(), fresh.formedSeconds());
    }
};

ECHELON_SUITE(SketchTest)

} // namespace echelon::test

#include "sketch_test.moc"
