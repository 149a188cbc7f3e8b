#include "core/base/find.h"
#include "core/io/design_file.h"
#include "core/model/roster.h"
#include "core/model/rules.h"
#include "core/planning/suggest.h"
#include "tests/planning/warships.h"
#include "tests/support/cli.h"
#include "tests/support/designs.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QFile>

namespace echelon::test {

class SuggestTest : public QObject {
    Q_OBJECT

    static void verifyDistinct(const Design& design)
    {
        for (const WingPair pair : wingPairs(design)) {
            const std::vector<Slot>& slots = design.wings[pair.from].slots;
            const auto shared = std::ranges::count_if(
                slots, [&](const Slot& slot) { return design.wings[pair.to].slotAt(slot.cell); });
            QVERIFY2(10 * shared <= 7 * std::ssize(slots), pictureOf(design.wings[pair.from]).c_str());
        }
    }

    Suggestion m_battle;

private Q_SLOTS:
    void initTestCase() { m_battle = suggest(battleFleet(), {}, {.threads = 1}).value(); }

    void aBattleFleetGetsWingsThatBelongTogether()
    {
        const Design& design = m_battle.design;
        QVERIFY(m_battle.wings.size() > leastSuggestedWings);
        QCOMPARE(pictureOf(design.wings[0]), "....... ....... ....... flh.hlf ..cmc.. ....... .......");
        QVERIFY(m_battle.wings[1].shape == Shape::Ring && m_battle.wings[2].shape == Shape::Wedge);
        QVERIFY(m_battle.wings[1].cover.astern > m_battle.wings[0].cover.astern);
        verifyDistinct(design);
        for (WingIndex wing = 0; wing < leastSuggestedWings; ++wing) {
            QCOMPARE(design.wings[wing].slots.size(), 9U);
            QVERIFY(isSymmetrical(design.wings[wing]));
            QCOMPARE(Cover(design, wing).figures().softShipsInFront, 0);
        }
        QVERIFY(design.wings[0].slotOf("h1")->tightness == Tightness::Hold);
        QVERIFY(design.wings[0].slotOf("f1")->tightness == Tightness::Defend);
        QVERIFY(m_battle.switches == measureSwitches(design, RuleSet::Released));
        QCOMPARE(findBy(m_battle.wings[0].reasons, &Reason::kind, ReasonKind::FastOnFlanks)->ships.size(),
                 2U);
    }

    void theNumberOfThreadsDoesNotMatter()
    {
        QVERIFY(suggest(battleFleet(), {}, {.threads = 5}) == m_battle);
    }

    void theSpacingFollowsHullsAndGuns()
    {
        const auto spacingOf = [](double radius, double range) {
            Design design = fleetOf(2);
            for (ShipSpec& ship : design.fleet) {
                ship.figures.collisionRadius = radius;
                ship.weapons = {{.range = range}};
            }
            return suggest(design)->design.spacing.column;
        };
        QVERIFY(spacingOf(100, 600) < spacingOf(100, 1100));
        QVERIFY(spacingOf(500, 600) > 1000);
    }

    void anyFleetGetsThreeSoundWingsWithEveryShip()
    {
        for (const int ships : {1, 2, 3, 5, 8}) {
            const Design design = suggest(mixedFleet(ships, ships))->design;
            QVERIFY(checkRules(design).empty());
            QVERIFY(design.usedWings().size() >= leastSuggestedWings);
            for (const WingIndex wing : design.usedWings()) {
                for (const ShipSpec& ship : design.fleet)
                    QVERIFY(ship.flagship || design.wings[wing].slotOf(ship.id) || design.groupOf(ship.id));
            }
            if (ships > 1)
                verifyDistinct(design);
        }
    }

    void spareFrigatesGuardTheFlagshipUnlessThePlayerUsesThem()
    {
        Design design = battleFleet();
        for (const char* id : {"g1", "g2", "g3", "g4"})
            design.fleet.push_back(warship(id, HullSize::Frigate, CombatRole::Line));
        design.wings[8].slots = {named({0, 0}, "g1")};
        const Suggestion suggestion = suggest(design).value();
        QCOMPARE(suggestion.escorts, (std::vector{escort("g2"), escort("g3")}));

        acceptSuggestion(design, suggestion, {.targets = {4, std::nullopt, 5}, .takesSpacing = false});
        QCOMPARE(design.usedWings(), (std::vector{4, 5, 8}));
        QVERIFY(design.wings[5] == suggestion.design.wings[2] && design.spacing == Spacing());
        QVERIFY(design.groupLedBy("flag") && checkRules(design).empty());
    }

    void withoutAFlagshipTheSturdiestShipLeads()
    {
        Design design = fleetOf(2);
        design.fleet.front().flagship = false;
        const Suggestion suggestion = suggest(design).value();
        QCOMPARE(*suggestion.design.wings[2].slotAt(centreCell), admiral(centreCell, "flag"));
        QCOMPARE(suggestion.switches.totals().neverFormed, 0);
    }

    void theRosterIsFittedToTheBudget()
    {
        Design design = fleetOf(4);
        const std::array costs{40, 35, 30, 30, 5};
        for (std::size_t index = 0; index < costs.size(); ++index)
            design.fleet[index].dp = costs[index];
        design.ship("d")->chosenRole = CombatRole::Civilian;
        design.ship("c")->deployed = false;
        QCOMPARE(deployedDp(suggest(design, {.budget = 100})->design), 100);
        QCOMPARE(deployedDp(suggest(design, {.budget = 240})->design), 135);
        QVERIFY(!suggest(design)->design.wings[0].slotOf("c"));
    }

    void theCommandWritesNamedWingsAndKeepsTheRest()
    {
        const Scratch scratch;
        const QStringList paths{scratch.path("in.json"), scratch.path("out.json")};
        Design design = fleetOf(0);
        saveDesign(design, paths[0]);
        QCOMPARE(runCli("suggest {} -o {}", paths).exitCode, 1);
        QCOMPARE(runCli("suggest {} -o {} --budget 0", paths).exitCode, 2);
        QCOMPARE(runCli("suggest {} -o {}", {paths[0], paths[0]}).exitCode, 2);
        QVERIFY(!QFile::exists(paths[1]));

        design = fleetOf(4);
        design.wings[8].slots = {named({0, 0}, "a")};
        saveDesign(design, paths[0]);
        QCOMPARE(runCli("suggest {} -o {} --budget 30 --json", paths).json()[u"dp"].toInt(), 30);
        const Design written = loadDesign(paths[1]).design;
        QCOMPARE(written.wings[0].name, "Battle line");
        QCOMPARE(written.wings[0].slots.size(), 2U);
        QVERIFY(written.wings[8] == design.wings[8]);
    }

    void aStoppedSearchGivesNothing()
    {
        std::stop_source stopper;
        stopper.request_stop();
        QVERIFY(!suggest(battleFleet(), {}, {stopper.get_token()}));
    }
};

ECHELON_SUITE(SuggestTest)

} // namespace echelon::test

#include "suggest_test.moc"
