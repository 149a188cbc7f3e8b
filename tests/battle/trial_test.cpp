#include "core/analysis/trial.h"
#include "core/io/built_in.h"
#include "core/io/design_file.h"
#include "core/sim/manoeuvres.h"
#include "core/text/trial_text.h"
#include "tests/battle/arena.h"
#include "tests/support/cli.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QJsonArray>

namespace echelon::test {

class TrialTest : public QObject {
    Q_OBJECT

    /// A flagship and two frigates, abreast in wing 1 and astern in wing 2.
    static Design squad()
    {
        Design design = fleetOf(2);
        design.spacing = {600, 600};
        for (ShipSpec& ship : design.fleet)
            ship.weapons = {{.range = 700}, {.range = 700}, {.range = 700}};
        design.wings[0].slots = {named({3, 2}, "a"), named({3, 4}, "b")};
        design.wings[1].slots = {named({4, 3}, "a"), named({5, 3}, "b")};
        return design;
    }

    static TrialResult withMargins(WingIndex wing, const std::vector<double>& margins)
    {
        TrialResult result{.entry = wing};
        for (const double margin : margins)
            result.runs.emplace_back().report.figures[BattleMeasure::EnemyLostDp] = margin;
        return result;
    }

private Q_SLOTS:
    void anIntervalIsStudents()
    {
        // The deviation is √2.5, and t for 4 degrees of freedom 2.776.
        const Average five = averageOf(std::array{1.0, 2.0, 3.0, 4.0, 5.0});
        QCOMPARE(five.mean, 3.0);
        QVERIFY(isNear(five.plusMinus.value(), 1.963, 0.001));
        // Fifteen 0s and fifteen 2s: √(30/29) / √30 × 2.045.
        std::vector<double> thirty(15, 0);
        thirty.resize(30, 2);
        QVERIFY(isNear(averageOf(thirty).plusMinus.value(), 0.3798, 0.0005));
        QVERIFY(!averageOf(std::array{7.0}).plusMinus);
    }

    void theVerdictComparesRunForRun()
    {
        const TrialResult steady = withMargins(0, {10, 50, 90});
        const TrialResult better = withMargins(1, {20, 61, 99});
        const TrialResult erratic = withMargins(2, {90, 10, 60});
        QCOMPARE(TrialText::verdict({}, {{steady, better}}),
                 QStringLiteral("W2 did best, and came out 10 ± 2 DP ahead of W1."));
        QCOMPARE(TrialText::verdict({}, {{erratic, better}}),
                 QStringLiteral("These runs cannot tell W2 and W3 apart."));
        QCOMPARE(Trial({{withMargins(0, {0}), withMargins(1, {100})}}).verdict().tied.size(), 1U);
        QCOMPARE(erratic.typicalRun().report.margin(), 60.0);
        QCOMPARE(erratic.worstRun().report.margin(), 10.0);
    }

    void threadsChangeNothingAndARunReplaysExactly()
    {
        const Design design = squad();
        const TrialSetup setup{
            .enemies = std::vector(3, design.fleet.front()), .entries = usualTrialEntries(design), .runs = 3};
        std::vector<double> shares;
        const Trial one = runTrial(design, setup, {.threads = 1}).value();
        const Trial many =
            runTrial(design, setup, {.threads = 4}, [&](double share) { shares.push_back(share); }).value();
        QVERIFY(shares.size() == 9 && std::ranges::is_sorted(shares) && shares.back() == 1);
        for (std::size_t entry = 0; entry < setup.entries.size(); ++entry) {
            QVERIFY(std::ranges::equal(one.results[entry].runs, many.results[entry].runs, {},
                                       &TrialRun::report, &TrialRun::report));
            const TrialRun& worst = one.results[entry].worstRun();
            const TrialReplay replay = replayOf(design, setup, worst);
            Simulation run(design, replay.scenario, replay.options);
            const RunLog log = flyOn(run, stepsToFly(replay.scenario));
            QVERIFY(reportOf(run) == worst.report);
            double lost = 0;
            for (const Loss& loss : log.losses)
                lost += loss.side == Side::Friendly ? run.world()[loss.ship].spec->dp : 0;
            QVERIFY(lost > 0);
            QCOMPARE(lost, worst.report.figures[BattleMeasure::LostDp]);
        }
    }

    void aStoppedTrialGivesNothing()
    {
        std::stop_source source;
        int runs = 0;
        const auto stopAtOnce = [&](double /*share*/) {
            ++runs;
            source.request_stop();
        };
        QVERIFY(!runTrial(squad(), {.enemies = squad().fleet, .entries = {0}}, {source.get_token(), 1},
                          stopAtOnce));
        QCOMPARE(runs, 1);
    }

    void anEnemyStartsOutOfSightOnItsSideWithItsCarriersBehind()
    {
        std::vector<ShipSpec> enemies(70, Arena::armed());
        enemies.front() = {.size = HullSize::Capital, .chosenRole = CombatRole::Carrier};
        const EnumTable<AttackFrom, Vec2> directions{{0, 1}, {1, 0}, {0, -1}};
        for (const AttackFrom from : allOf<AttackFrom>()) {
            Arena arena{.design = squad(), .scenario = battleAgainst(squad(), enemies, {1, from})};
            arena.fly(1);
            const auto hostiles = std::span(arena.world().ships).subspan(3);
            QCOMPARE(hostiles.size(), enemies.size());
            const auto depth = [&](const Ship& ship) { return dot(ship.position, directions[from]); };
            QCOMPARE(std::ranges::max_element(hostiles, {}, depth)->spec->size, HullSize::Capital);
            for (const Ship& ship : hostiles) {
                QVERIFY(ship.isCalm() && depth(ship) > 4000);
                QCOMPARE(
                    std::ranges::count_if(hostiles, [&](const Ship& other) { return overlap(ship, other); }),
                    1);
            }
        }
    }

    void aRosterFliesWholeAndOnlyItsShipsFillClassSlots()
    {
        Design design = fleetOf(3);
        design.wings[0].slots = {anyOf({2, 3}, HullSize::Frigate)};
        const auto flown = [&] {
            const Simulation run(design, {}, {});
            std::string ids = run.world()[run.controller().slotShips().front().ship].spec->id + ':';
            for (const Ship& ship : run.world().ships)
                ids += ship.spec->id;
            return ids;
        };
        QCOMPARE(flown(), "a:flaga");
        design.hasRoster = true;
        design.fleet[1].deployed = false;
        QCOMPARE(flown(), "b:flagbc");
    }

    void aSkirmishIsFoughtOutByEveryShip()
    {
        for (const char* file : {"designs/patrol.formation.json", "designs/task-force.formation.json"}) {
            const Design design = loadDesign(dataPath(file)).design;
            const Scenario scenario = manoeuvreFor(design, Manoeuvre::Skirmish, 0);
            Simulation run(design, scenario, {});
            std::vector<bool> metEnemy(run.world().ships.size());
            const RunLog log = flyOn(run, stepsToFly(scenario), [&](const Simulation& now) {
                for (ShipIndex ship = 0; ship < now.world().size(); ++ship)
                    metEnemy[ship] = metEnemy[ship] || !now.world()[ship].isCalm();
            });
            QVERIFY2(!log.losses.empty(), file);
            QVERIFY2(metEnemy[run.controller().commander()], file);
            for (const Escort& escort : run.controller().escorts())
                QVERIFY2(metEnemy[escort.binding().principal], file);
        }
    }

    void theCommandReportsEachWingInTheOrderGiven()
    {
        const Scratch scratch;
        const QString file = scratch.path("squad.formation.json");
        saveDesign(squad(), file);
        const CliResult result =
            runCli("trial {} --against {} --wings 2,1 --runs 2 --seed 4 --json", {file, file});
        QCOMPARE(result.exitCode, 0);
        const Trial trial =
            runTrial(squad(), {.enemies = squad().fleet, .entries = {1, 0}, .runs = 2, .seed = 4}).value();
        const QJsonArray wings = result.json()[u"wings"].toArray();
        QCOMPARE(wings.size(), 2);
        for (int index = 0; index < 2; ++index) {
            QCOMPARE(wings[index][u"wing"].toInt(), 2 - index);
            QCOMPARE(wings[index][u"lostDp"].toDouble(-1),
                     trial.results[index].average(BattleMeasure::LostDp).mean);
            QCOMPARE(wings[index][u"enemyLostDp"].toDouble(-1),
                     trial.results[index].average(BattleMeasure::EnemyLostDp).mean);
        }
        QVERIFY(runCli("trial {} --runs 1 --against {}", {file, builtInEnemies().front().name})
                    .out.contains(TrialText::caveat()));

        QCOMPARE(runCli("trial {} --against {} --wings 3", {file, file}).exitCode, 1);
        QCOMPARE(runCli("trial {} --against missing.json", {file}).exitCode, 1);
        QCOMPARE(runCli("trial {} --against {} --wings 1,10", {file, file}).exitCode, 2);
        QCOMPARE(runCli("trial {} --against {} --dp 100", {file, file}).exitCode, 2);
        QCOMPARE(runCli("trial {} --against pirates", {file}).exitCode, 2);
    }
};

ECHELON_SUITE(TrialTest)

} // namespace echelon::test

#include "trial_test.moc"
