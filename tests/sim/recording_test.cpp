#include "core/io/built_in.h"
#include "core/io/design_file.h"
#include "core/sim/manoeuvres.h"
#include "core/sim/recording.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

namespace echelon::test {

class RecordingTest : public QObject {
    Q_OBJECT

    static std::vector<Vec2> positions(const Simulation& simulation)
    {
        std::vector<Vec2> all(simulation.world().ships.size());
        std::ranges::transform(simulation.world().ships, all.begin(), &Ship::position);
        return all;
    }

private Q_SLOTS:
    void anyStepIsExactlyTheOneFlown()
    {
        const Design design = exampleDesign();
        const Scenario scenario = manoeuvreFor(design, Manoeuvre::Contact, 0);
        std::vector<std::vector<Vec2>> flown;
        const RunLog log =
            simulate(design, scenario, {}, [&](const Simulation& now) { flown.push_back(positions(now)); });

        Recording recording(design, scenario, {});
        for (const int step : {4321, 17, 18, 6000, 59, 0, recording.lastStep()})
            QCOMPARE(positions(recording.at(step)), flown[step]);
        QCOMPARE(recording.log(), log);
        QCOMPARE(recording.trackPoint(7, 3), flown.at(std::size_t{7} * recording.trackInterval())[3]);
    }

    void anAmendedRunIsTheRunOfTheAmendedScenario()
    {
        const Design design = loadDesign(dataPath("designs/armada.formation.json")).design;
        Scenario scenario = switchDrill(0, 1);
        scenario.seconds = 70;
        Recording amended(design, scenario, {});
        amended.recordTo(amended.lastStep());

        scenario.cues.push_back({20.5, SwitchWing{2}});
        scenario.seconds = 100;
        amended.amend(stepsIn(20.5), scenario.cues, scenario.seconds);
        Recording fresh(design, scenario, {});
        for (const int step : {6000, 1231, 600, 3000})
            QCOMPARE(positions(amended.at(step)), positions(fresh.at(step)));
        QCOMPARE(amended.log(), fresh.log());
        QVERIFY(!fresh.log().collisions.empty());
    }

    void theSeedDecidesTheRun()
    {
        const Design design = exampleDesign();
        const auto endWith = [&](std::uint64_t seed) {
            return positions(
                Recording(design, manoeuvreFor(design, Manoeuvre::Contact, 0), {.seed = seed}).at(3000));
        };
        QCOMPARE(endWith(7), endWith(7));
        QVERIFY(endWith(7) != endWith(8));
    }
};

ECHELON_SUITE(RecordingTest)

} // namespace echelon::test

#include "recording_test.moc"
