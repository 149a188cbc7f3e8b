#include "core/io/built_in.h"
#include "tests/editor_rig/editor.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"
#include "widgets/grid/grid_view.h"
#include "widgets/preview/playback.h"
#include "widgets/preview/preview_view.h"
#include "widgets/preview/timeline.h"

#include <QComboBox>
#include <QLabel>
#include <QListView>

namespace echelon::test {

class PreviewTest : public QObject {
    Q_OBJECT

    static const Ship& shipIn(const Editor& editor, const ShipId& id)
    {
        const Simulation& now = editor.playback().now();
        return now.world().ships.at(now.controller().binder().indexOf(id));
    }

    /// Jumps ahead, and stays paused.
    static void skip(const Editor& editor, double seconds)
    {
        editor.playback().setPlaying(false);
        editor.playback().seek(editor.playback().now().step() + stepsIn(seconds));
        editor.settle();
    }

    static void clickAt(const Editor& editor, Vec2 point)
    {
        QTest::mouseClick(editor.preview().viewport(), Qt::LeftButton, {},
                          editor.preview().camera().toScreen(point).toPoint());
    }

private Q_SLOTS:
    void theEditorOpensAlreadyFlying()
    {
        Editor editor;
        QCOMPARE(editor.design(), exampleDesign());
        QVERIFY(eventually([&] { return shipIn(editor, "resolute").position.y > 0; }));
        QVERIFY(editor.window().minimumSizeHint().boundedTo({1366, 730}) ==
                editor.window().minimumSizeHint());
    }

    void anEditShowsAtTheSameMoment()
    {
        Editor editor(fleetOf(1));
        skip(editor, 30);
        editor.clickShip("a");
        editor.clickCell({3, 6});
        editor.settle();
        QCOMPARE(editor.playback().now().step(), stepsIn(30));
        QVERIFY(std::abs(shipIn(editor, "a").position.x - 4500) < 100);

        const QPoint hull = editor.preview().camera().toScreen(shipIn(editor, "a").position).toPoint();
        QVERIFY(editor.preview().grab().toImage().pixelColor(hull).green() > 70);
    }

    void keysSwitchWingAndTurnTheFormationOff()
    {
        Editor editor(exampleDesign());
        skip(editor, 10);
        editor.press(Qt::Key_3);
        skip(editor, 1);
        QCOMPARE(editor.playback().now().controller().wing(), 2);
        editor.press(Qt::Key_Y);
        skip(editor, 1);
        QVERIFY(!editor.playback().now().controller().isOn());
        skip(editor, -5);
        QVERIFY(editor.playback().now().controller().isOn() &&
                editor.playback().now().controller().wing() == 0);
        QVERIFY(!editor.window().isWindowModified());
    }

    void theFlagshipIsFlownByClickAndByKeys()
    {
        Editor editor(fleetOf(0));
        clickAt(editor, {-900, 0});
        skip(editor, 60);
        QVERIFY(distance(shipIn(editor, "flag").position, {-900, 0}) < 200);

        editor.trigger("preview.restart");
        QTest::keyPress(&editor.preview(), Qt::Key_D);
        skip(editor, 2);
        QTest::keyRelease(&editor.preview(), Qt::Key_D);
        QVERIFY(shipIn(editor, "flag").facing < 70);
        skip(editor, 10);
        QCOMPARE(shipIn(editor, "flag").spin, 0.0);
    }

    void aHostileIsTargetedByKeyOrClick()
    {
        Editor editor(exampleDesign());
        for (int press = 0; press < static_cast<int>(Manoeuvre::Skirmish); ++press)
            QTest::keyClick(editor.find<QComboBox>("Manoeuvre"), Qt::Key_Down);
        skip(editor, 1);
        editor.press(Qt::Key_R);
        skip(editor, 0.1);
        const ShipIndex first = shipIn(editor, "resolute").target;
        QCOMPARE(editor.playback().now().world().ships.at(first).side, Side::Hostile);

        const ShipIndex last = editor.playback().now().world().size() - 1;
        const ShipIndex other = first == last ? last - 1 : last;
        QCOMPARE(editor.playback().now().world().ships.at(other).side, Side::Hostile);
        editor.preview().zoom(0.3, editor.preview().rect().center());
        clickAt(editor, editor.playback().now().world()[other].position);
        skip(editor, 0.1);
        QCOMPARE(shipIn(editor, "resolute").target, other);
    }

    void aShipClickedHereIsChosenEverywhereAndExplained()
    {
        Editor editor(exampleDesign());
        skip(editor, 0.5);
        clickAt(editor, shipIn(editor, "lancet").position);
        QCOMPARE(editor.find<QListView>("Ships")->currentIndex().data().toString(), u"Pike 3");
        QCOMPARE(editor.grid().selectedCells(), (std::vector<Cell>{{3, 1}}));
        const auto* activity = editor.find<QLabel>("What the chosen ship is doing");
        QVERIFY(activity->text().startsWith(u"Pike 3: Hold slot. Left alone"));
        editor.press(Qt::Key_Y);
        skip(editor, 0.5);
        QCOMPARE(activity->text(), u"Pike 3: not steered, because the formation is off.");
    }

    void theEscortDiagramAndTheFleetFollowTheRuleSet()
    {
        // In the game the third guard stands elsewhere, and a class slot may take an escort.
        Design design = fleetOf(4);
        design.escortGroups = {{"flag", {escort("a"), escort("b"), escort("c")}}};
        design.wings[0].slots = {anyOf({1, 3}, HullSize::Frigate)};
        const Editor editor(design);
        auto* diagram = editor.find<QWidget>("Escort stations, to scale");
        auto* ships = editor.find<QListView>("Ships");
        const QImage diagramInGame = diagram->grab().toImage();
        const QImage shipsInGame = ships->grab().toImage();
        editor.trigger("preview.documentedRules");
        QCOMPARE(editor.playback().run().options.rules, RuleSet::Documented);
        QVERIFY(diagram->grab().toImage() != diagramInGame);
        QVERIFY(ships->grab().toImage() != shipsInGame);
    }

    void theTimelineScrubsAndTheButtonsStep()
    {
        Editor editor(exampleDesign());
        QTest::mouseClick(editor.find<Timeline>(), Qt::LeftButton);
        editor.settle();
        const int step = editor.playback().now().step();
        QVERIFY(std::abs(step - stepsIn(60)) < stepsIn(1));
        editor.clickButton("preview.step");
        editor.settle();
        QCOMPARE(editor.playback().now().step(), step + 6);
        for (int press = 0; press < 9; ++press)
            editor.press(Qt::Key_BracketRight);
        QCOMPARE(editor.find<QComboBox>("Speed")->currentText(), u"32×");
    }

    void theCameraPansFollowsAndFits()
    {
        Editor editor(exampleDesign());
        QWidget* viewport = editor.preview().viewport();
        const Camera fitted = editor.preview().camera();
        QTest::mousePress(viewport, Qt::LeftButton, {}, {20, 60});
        QTest::mouseMove(viewport, {120, 60});
        QTest::mouseRelease(viewport, Qt::LeftButton, {}, {120, 60});
        QCOMPARE(editor.preview().camera().centre.x, fitted.centre.x - 100 / fitted.scale);
        QVERIFY(!editor.playback().isPlaying());

        editor.clickShip("mallet");
        editor.clickButton("preview.follow");
        QCOMPARE(editor.preview().camera().centre, shipIn(editor, "mallet").position);
        editor.clickButton("preview.fit");
        QVERIFY(distance(editor.preview().camera().centre, fitted.centre) < 1);
    }

    void thePreviewDetachesAndDocks()
    {
        Editor editor;
        editor.clickButton("preview.detach");
        QVERIFY(editor.preview().window() != &editor.window() && editor.preview().isVisible());
        editor.clickButton("preview.detach");
        QCOMPARE(editor.preview().window(), &editor.window());
    }
};

ECHELON_SUITE(PreviewTest)

} // namespace echelon::test

#include "preview_test.moc"
