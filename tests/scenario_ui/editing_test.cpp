#include "core/model/scenario_edits.h"
#include "core/text/battle_text.h"
#include "tests/scenario_ui/hands.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"
#include "widgets/preview/playback.h"
#include "widgets/preview/preview_view.h"
#include "widgets/scenario/group_grid.h"
#include "widgets/style/number_field.h"

#include <QCheckBox>
#include <QComboBox>
#include <QInputDialog>
#include <QLineEdit>

namespace echelon::test {

class EditingTest : public QObject {
    Q_OBJECT

    static constexpr double clickError = 60; // su
    static constexpr Vec2 ahead{0, 4000};

    static const Scenario& own(Editor& editor) { return editor.design().scenarios.at(0); }

    static void beginWithGroup(Editor& editor)
    {
        editor.trigger("scenario.new");
        clickSpace(editor, ahead);
    }

private Q_SLOTS:
    void aGroupIsPlacedDraggedAndRemovedWithUndo()
    {
        Editor editor(fleetOf(1));
        beginWithGroup(editor);
        QVERIFY(distance(own(editor).groups.at(0).position, ahead) < clickError);
        editor.settle();
        QCOMPARE(editor.playback().now().world().ships.back().side, Side::Hostile);

        const Design placed = editor.design();
        beginDragInSpace(editor, ahead, {3000, 0});
        endDragInSpace(editor, {3000, 0});
        QVERIFY(distance(own(editor).groups.at(0).position, {3000, 0}) < 2 * clickError);
        clickSpace(editor, {3000, 0}, Qt::RightButton);
        QVERIFY(own(editor).groups.empty());
        editor.history().undo();
        editor.history().undo();
        QCOMPARE(editor.design(), placed);
        QVERIFY(editor.window().minimumSizeHint().height() <= 730);
    }

    void everyOptionOfAPilotIsExplained()
    {
        Editor editor(fleetOf(1));
        beginWithGroup(editor);
        for (const Switch which : allOf<Switch>()) {
            const auto* box = editor.find<QCheckBox>(qUtf8Printable(BattleText::name(which)));
            QVERIFY2(box->toolTip().size() > box->text().size(), qPrintable(box->text()));
        }
    }

    void groupsAndBasesAreRenamed()
    {
        Editor editor(fleetOf(1));
        const auto rename = [&](const char* name) {
            for (QLineEdit* field : editor.window().findChildren<QLineEdit*>()) {
                if (field->accessibleName() == u"Name" && field->isVisible())
                    editor.typeInto(field, name);
            }
            editor.press(Qt::Key_Return);
        };
        beginWithGroup(editor);
        rename("Raiders");
        editor.trigger("scenario.placeBase");
        clickSpace(editor, {4000, 0});
        rename("Depot");
        QCOMPARE(own(editor).groups.at(0).name, "Raiders");
        QCOMPARE(own(editor).bases.at(0).spec.name, "Depot");
        QCOMPARE(editor.find<QComboBox>("Part of the scenario")->currentText(), u"Enemy base: Depot");
    }

    void aDragThatIsUndoneOrGoesNowhereLeavesNoStep()
    {
        Editor editor(fleetOf(1));
        beginWithGroup(editor);
        beginDragInSpace(editor, ahead, {3000, 0});
        QTest::mouseMove(editor.preview().viewport(), onScreen(editor, ahead));
        endDragInSpace(editor, ahead);
        QCOMPARE(editor.history().count(), 2);

        beginDragInSpace(editor, ahead, {3000, 0});
        editor.press(Qt::Key_Z, Qt::ControlModifier);
        endDragInSpace(editor, {3000, 0});
        QVERIFY(own(editor).groups.empty() && editor.history().canRedo());
        editor.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(editor.playback().choice().id, u"cruise");
        QVERIFY(!editor.action("scenario.placeGroup")->isChecked());
    }

    void placingShowsTheStartAndPlayingEndsIt()
    {
        Editor editor(fleetOf(1));
        editor.trigger("scenario.copy.turn");
        goToSecond(editor, 20);
        editor.clickButton("scenario.placeBase");
        editor.settle();
        QCOMPARE(editor.playback().now().step(), 0);
        clickSpace(editor, {-3000, 0});
        tick(editor, "Friendly");
        QVERIFY(own(editor).bases.at(0).isFriendly);
        editor.clickButton("preview.play");
        clickSpace(editor, {900, 900});
        QCOMPARE(own(editor).bases.size(), 1U);
    }

    void theFlagshipFliesTheDrawnRoute()
    {
        Editor editor(fleetOf(0));
        editor.trigger("scenario.new");
        editor.clickButton("scenario.route");
        clickSpace(editor, {0, 3000});
        clickSpace(editor, {-2000, 1000});
        clickSpace(editor, {0, 3000}, Qt::RightButton);
        QCOMPARE(openingRoute(own(editor)).points.size(), 1U);
        goToSecond(editor, 90);
        QVERIFY(distance(editor.playback().now().world()[0].position, {-2000, 1000}) < 300);
    }

    void aGroupAndItsShipsAreSetInThePanel()
    {
        Editor editor(fleetOf(1));
        beginWithGroup(editor);
        pick(editor, "Grid", "6");
        tick(editor, "Holds its grid");
        QVERIFY(own(editor).groups[0].gridCells == 6 && own(editor).groups[0].holdsGrid);

        editor.clickButton("scenario.addHostile");
        pick(editor, "Hull", "Rookery");
        pick(editor, "Holds its cell", "Lock");
        pick(editor, "Kill target", "flag");
        tick(editor, "Ram");
        tick(editor, "Fighters: Quick strike");
        tick(editor, "Arrives in the second wave");
        auto* grid = editor.find<GroupGrid>();
        QTest::mouseClick(grid, Qt::LeftButton, {}, grid->cellRect({5, 0}).center().toPoint());

        const Hostile added = own(editor).groups[0].ships.at(3);
        QVERIFY(added.spec.isCarrier() && added.spec.id == "hostile-4");
        QCOMPARE(added.arrival, Arrival::Lock);
        QCOMPARE(added.cell, (Cell{5, 0}));
        QVERIFY(added.plan.killTarget == "flag" && added.plan.secondWave);
        QVERIFY(added.plan.switches.has(Switch::Ram) && added.plan.wingSwitches.has(Switch::QuickStrike));
        editor.clickButton("scenario.removePart");
        QCOMPARE(own(editor).hostileCount(), 3);
    }

    void aFriendGetsSwitchesThatExcludeEachOther()
    {
        Editor editor(fleetOf(1));
        beginWithGroup(editor);
        editor.clickShip("a");
        tick(editor, "Retreat");
        tick(editor, "Stand at all costs");
        QCOMPARE(own(editor).plans.at(0).ship, "a");
        QCOMPARE(own(editor).plans[0].plan.switches, (Switches{Switch::Aggressive, Switch::StandAtAllCosts}));
        editor.clickButton("scenario.removePart");
        QVERIFY(own(editor).plans.empty());
    }

    void cuesGoOnTheTimelineAndAreFlown()
    {
        Editor editor(fleetOf(1));
        beginWithGroup(editor);
        goToSecond(editor, 5);
        editor.trigger("scenario.cueWing");
        pick(editor, "Switch to", "W3");
        editor.clickButton("scenario.cueTarget");
        enter(editor, "At", "2");
        pick(editor, "Target", "#2");
        QCOMPARE(own(editor).cues, (std::vector<Cue>{{2, CallTarget{1}}, {5, SwitchWing{2}}}));
        goToSecond(editor, 3);
        const World& world = editor.playback().now().world();
        QCOMPARE(world.ships.at(world[0].target).spec->id, "hostile-2");
        editor.clickButton("scenario.removeCue");
        QCOMPARE(own(editor).cues, (std::vector<Cue>{{5, SwitchWing{2}}}));
    }

    void aHandFlownRunIsKeptRenamedAndRemoved()
    {
        Editor editor(fleetOf(0));
        goToSecond(editor, 2);
        clickSpace(editor, {-900, 0});
        goToSecond(editor, 30);
        const Vec2 flownTo = editor.playback().now().world()[0].position;
        editor.trigger("scenario.keepRun");
        goToSecond(editor, 30);
        QVERIFY(!editor.playback().isHandFlown() && flownTo.x < -500);
        QCOMPARE(editor.playback().now().world()[0].position, flownTo);

        editor.onDialog([](QDialog& dialog) {
            qobject_cast<QInputDialog*>(&dialog)->setTextValue(QStringLiteral("<b>Mine & yours"));
            dialog.accept();
        });
        editor.trigger("scenario.rename");
        QCOMPARE(editor.find<QComboBox>("Manoeuvre")->currentText(), u"<b>Mine & yours");
        editor.trigger("scenario.remove");
        QVERIFY(editor.design().scenarios.empty());
        QCOMPARE(editor.find<QComboBox>("Manoeuvre")->count(), 8);
    }

    void aFaultyScenarioShowsAsItIsAndIsMended()
    {
        Design design = fleetOf(1);
        Scenario faulty{.name = "Faulty", .seconds = 99'999, .plans = {{.ship = "ghost"}}};
        addHostileGroup(faulty, ahead, design.fleet);
        faulty.groups[0].gridCells = 40;
        faulty.groups[0].ships[1].cell = {-3, 90};
        faulty.groups[0].ships[1].plan.killTarget = "gone";
        design.scenarios = {faulty};
        Editor editor(design);
        pick(editor, "Manoeuvre", "Faulty");
        editor.press(Qt::Key_Y);
        editor.trigger("scenario.arrange");
        QCOMPARE(editor.find<NumberField>("Length")->text(), u"⚠ 99999 s");
        pick(editor, "Part of the scenario", "#2");
        QVERIFY(editor.find<QComboBox>("Kill target")->currentText().contains(u"gone"));
        editor.window().grab();
        QCOMPARE(editor.design(), design);

        pick(editor, "Kill target", "None");
        pick(editor, "Part of the scenario", "ghost");
        editor.clickButton("scenario.removePart");
        enter(editor, "Length", "60");
        editor.clickButton("scenario.mend");
        QVERIFY(own(editor).plans.empty() && own(editor).groups[0].ships[1].plan.killTarget.empty());
        QVERIFY(own(editor).seconds == 60 && own(editor).groups[0].gridCells == 7);
    }

    void theShipTabEditsEveryFigureAndLosesNone()
    {
        Design design = fleetOf(1);
        ShipSpec& ship = *design.ship("a");
        ship.fighterWings = {{.count = 2, .quickness = 33.333}, {.count = 5, .hasGuns = false}};
        ship.weapons = {{.range = 612.5}};
        Editor editor(design);
        editor.clickShip("a");
        editor.trigger("fleet.figures");
        pick(editor, "Defined by", "Manual");
        enter(editor, "Hull speed", "62,5");
        tick(editor, "Long ram (IMT)");
        enter(editor, "Missiles, bay 2", "7");
        enter(editor, "Reload", "2.5");

        ship.manual = {.hullSpeed = 62.5, .hasLongRam = true};
        ship.fighterWings[1].missiles = 7;
        ship.weapons[0].reload = 2.5;
        QCOMPARE(editor.design(), design);
        pick(editor, "Defined by", "Game");
        ship.manual.reset();
        QCOMPARE(editor.design(), design);
    }
};

ECHELON_SUITE(EditingTest)

} // namespace echelon::test

#include "editing_test.moc"
