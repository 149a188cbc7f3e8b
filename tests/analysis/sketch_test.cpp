#include "core/planning/sketched_fleet.h"
#include "tests/analysis/fleets.h"
#include "tests/support/suite.h"

namespace echelon::test {

class SketchTest : public QObject {
    Q_OBJECT

    static double freshCost(const TuningSpace& space, const Arrangement& arrangement, SoloTracks& tracks)
    {
        const Design design = space.arranged(space.deployed(), arrangement);
        double cost = 0;
        for (const WingPair wings : wingPairs(design)) {
            const SwitchSketch sketch(design, wings, RuleSet::Released, tracks);
            cost += sketch.collisions() + sketch.formedSeconds() + sketch.typicalSeconds();
        }
        return cost;
    }

private Q_SLOTS:
    void aSketchIsCloseToTheRealDrill()
    {
        const Design design = referenceFleet("task-force");
        SoloTracks tracks(design.fleet);
        for (const WingPair wings : wingPairs(design)) {
            const SwitchSketch sketch(design, wings, RuleSet::Released, tracks);
            const DrillResult drill = flyDrill(design, wings, RuleSet::Released);
            QVERIFY(std::abs(sketch.collisions() - static_cast<double>(drill.collisions.size())) < 3);
            QVERIFY(std::abs(sketch.formedSeconds() - *drill.formedSeconds) < 1);
        }
    }

    void aBattleManualHullIsSketchedByItsOwnEngines()
    {
        Design design = headOn();
        design.ship("a")->manual = ManualHull{.hullSpeed = 20};
        SoloTracks tracks(design.fleet);
        const SwitchSketch sketch(design, {0, 1}, RuleSet::Released, tracks);
        const double formed = flyDrill(design, {0, 1}, RuleSet::Released).formedSeconds.value();
        QVERIFY(std::abs(sketch.formedSeconds() - formed) < 0.1 * formed);
    }

    void movesKeptAndRevertedAddUpToAFreshSketch()
    {
        const TuningSpace space(scatteredFleet(1, 12, 3), {.isFree = true}, RuleSet::Released);
        SoloTracks tracks(space.deployed().fleet);
        SketchedFleet fleet(space, space.given(), {1, 1}, tracks, {});
        Random random(1);
        double cost = freshCost(space, space.given(), tracks);
        for (int count = 0; count < 400; ++count) {
            const Move move = fleet.drawMove(random);
            const double rise = fleet.tryMove(move, 1e9);
            if (random.below(2) == 0) {
                fleet.keep(move);
                cost += rise;
            } else {
                fleet.revert();
            }
        }
        QVERIFY(fleet.arrangement() != space.given());
        QVERIFY(std::abs(cost - freshCost(space, fleet.arrangement(), tracks)) < 0.01);
    }
};

ECHELON_SUITE(SketchTest)

} // namespace echelon::test

#include "sketch_test.moc"
