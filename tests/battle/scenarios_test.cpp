#include "core/io/built_in.h"
#include "core/io/design_file.h"
#include "core/model/fleet_edits.h"
#include "core/model/scenario_edits.h"
#include "core/sim/manoeuvres.h"
#include "core/text/breach_text.h"
#include "tests/battle/arena.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

namespace echelon::test {

class ScenariosTest : public QObject {
    Q_OBJECT

    static QString fileWith(const Scratch& scratch, const QByteArray& scenario)
    {
        return scratch.write("a.formation.json", R"({"format": "echelon", "version": 1,
            "fleet": [{"id": "flag", "size": "CRUISER", "flagship": true}], "scenarios": [)" +
                                                     scenario + "]}");
    }

    static Design reopened(const Design& design)
    {
        const Scratch scratch;
        saveDesign(design, scratch.path("saved.json"));
        return loadDesign(scratch.path("saved.json")).design;
    }

private Q_SLOTS:
    void builtInsAreSoundAndSurviveSaving()
    {
        Design design = exampleDesign();
        for (const Manoeuvre manoeuvre : allOf<Manoeuvre>())
            addScenario(design, manoeuvreFor(design, manoeuvre, 1));
        design.fleet[1].manual = ManualHull{.hullSpeed = 77, .hasLongRam = true};
        design.fleet[1].weapons[0].reload = 2.5;
        addCue(design.scenarios[0], {3, HoldHelm{1, -1}});
        addCue(design.scenarios[0], {1, ToggleFormation{}});
        QVERIFY(checkRules(design).empty());
        QVERIFY(reopened(design) == design);
    }

    void anOlderDesignGainsNoKeys()
    {
        const Scratch scratch;
        const Design design = loadDesign(dataPath("designs/armada.formation.json")).design;
        saveDesign(design, scratch.path("saved.json"));
        QFile file(scratch.path("saved.json"));
        QVERIFY(file.open(QIODevice::ReadOnly));
        const QByteArray bytes = file.readAll();
        for (const char* key : {"scenarios", "manual", "quickness", "missiles", "reload"})
            QVERIFY(!bytes.contains('"' + QByteArray(key) + '"'));
        QVERIFY(reopened(design) == design);
    }

    void aFaultyScenarioIsReportedKeptAndStillFlies()
    {
        const Scratch scratch;
        const LoadedDesign loaded =
            loadDesign(fileWith(scratch, R"({"seconds": 5, "tickSeconds": 0, "note": 1,
            "cues": [{"at": 1, "do": "target", "hostile": 9}],
            "groups": [{"position": [0, 900], "ships": [{"ship": {"id": "x", "size": "FRIGATE", "mass": -4},
                        "plan": {"killTarget": "sold", "switches": ["RETREAT", "STAND_AT_ALL_COSTS"]}}]}]})"));
        const Design& design = loaded.design;
        const auto breaches = checkRules(design);
        QCOMPARE(loaded.warnings.size(), 1U);
        QCOMPARE(breaches.size(), 5U);
        QVERIFY(!hasErrors(breaches));
        QCOMPARE(BreachText::place(breaches[0]), u"scenario 1");
        QVERIFY(BreachText::cause(design, breaches[0]).contains(u"\"sold\""));
        QVERIFY(
            BreachText::cause(design, breaches[4]).startsWith(u"\"mass\" of x is -4, but must be from 1 to"));
        QVERIFY(reopened(design) == design);
        Arena arena{.design = design, .scenario = design.scenarios[0]};
        arena.fly(5);
        QVERIFY(std::isfinite(arena.gap(0, 1)));
    }

    void aWrongTypeIsRefusedWithItsPlace()
    {
        const Scratch scratch;
        const QString error =
            errorOf([&] { loadDesign(fileWith(scratch, R"({"groups": [{"position": [1]}]})")); });
        QVERIFY(error.contains(u"scenarios[0].groups[0].position"));
    }

    void callsAndTargetsFollowTheirShipsThroughEdits()
    {
        Design design = fleetOf(1);
        Scenario& scenario = design.scenarios[*addScenario(design, {})];
        addHostileGroup(scenario, {0, 3000}, std::vector<ShipSpec>(1));
        addHostileGroup(scenario, {3000, 0}, std::vector<ShipSpec>(2));
        scenario.cues = {{1, CallTarget{0}}, {2, CallTarget{2}}};
        setPlan(scenario, "a", {.killTarget = "hostile-1"});
        setPlan(scenario, "hostile-3", {.killTarget = "a"});
        addHostile(scenario, 0, {});
        QVERIFY(scenario.cues[1].action == PlayerAction(CallTarget{3}));
        removeHostileGroup(scenario, 0);
        QVERIFY(scenario.cues == (std::vector<Cue>{{2, CallTarget{1}}}));
        QVERIFY(scenario.planOf("a")->killTarget.empty());
        removeShip(design, "a");
        QVERIFY(scenario.plans.empty() && checkRules(design).empty());
    }

    void cuesStayInOrderAndNamesApart()
    {
        Scenario scenario{.name = "mine", .cues = {{5, SwitchWing{1}}, {9, SwitchWing{2}}}};
        const Route route{{{0, 500}}};
        setOpeningRoute(scenario, route);
        QVERIFY(openingRoute(scenario) == route);
        QCOMPARE(moveCue(scenario, 1, 20), 2);
        Design design;
        addScenario(design, scenario);
        QCOMPARE(design.scenarios[*addScenario(design, scenario)].name, "mine 2");
    }
};

ECHELON_SUITE(ScenariosTest)

} // namespace echelon::test

#include "scenarios_test.moc"
