#include "tests/editor_rig/editor.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"
#include "widgets/grid/grid_view.h"
#include "widgets/grid/wing_tabs.h"
#include "widgets/preview/playback.h"
#include "widgets/style/number_field.h"

#include <QAbstractItemModelTester>
#include <QLineEdit>
#include <QListView>
#include <QMenu>

namespace echelon::test {

class GridTest : public QObject {
    Q_OBJECT

    static Design pair()
    {
        Design design = fleetOf(3);
        design.wings[0].slots = {named({1, 1}, "a"), named({1, 2}, "b", Tightness::Lock)};
        return design;
    }

private Q_SLOTS:
    void aToolButtonKeepsWhatIsHalfTyped()
    {
        Design design = fleetOf(1);
        design.wings[0].slots = {named({1, 1}, "a")};
        Editor editor(design);
        editor.typeInto(editor.find<QLineEdit>("Wing name"), "Anvil");
        editor.clickButton("wing.mirror");
        QCOMPARE(editor.design().wings[0].name, "Anvil");
        QCOMPARE(editor.slots(), std::vector{named({1, 5}, "a")});
    }

    void aClickPlacesTheChosenShipOrClass()
    {
        Editor editor(fleetOf(2));
        editor.clickCell({0, 0});
        QVERIFY(editor.slots().empty());
        editor.clickShip("b");
        editor.clickCell({2, 5});
        auto* classes = editor.find<QListView>("Hull classes");
        QTest::mouseClick(classes->viewport(), Qt::LeftButton, {},
                          classes->visualRect(classes->model()->index(2, 0)).center());
        editor.clickCell({6, 0});
        editor.clickCell({6, 1});
        QCOMPARE(editor.slots(), (std::vector{named({2, 5}, "b"), anyOf({6, 0}, HullSize::Cruiser),
                                              anyOf({6, 1}, HullSize::Cruiser)}));
    }

    void aShipCanBeDraggedFromTheFleet()
    {
        Editor editor(pair());
        editor.dropShip("c", editor.grid().viewport(), editor.grid().cellRect({1, 1}).center());
        QCOMPARE(editor.slots().at(0), named({1, 1}, "c"));
    }

    void aDragMovesOrSwaps()
    {
        Editor editor(pair());
        const QAbstractItemModelTester tester(editor.grid().model());
        editor.beginDrag({1, 1}, {1, 2});
        editor.endDrag({1, 2});
        QCOMPARE(editor.slots(), (std::vector{named({1, 1}, "b", Tightness::Lock), named({1, 2}, "a")}));
        editor.beginDrag({1, 2}, {5, 5});
        editor.endDrag({5, 5});
        QCOMPARE(editor.slots().at(1), named({5, 5}, "a"));
    }

    void aShipDroppedWhereItStartedIsNoEdit()
    {
        Editor editor(pair());
        editor.beginDrag({1, 1}, {4, 4});
        editor.endDrag({1, 1});
        editor.dropShip("a", editor.grid().viewport(), editor.grid().cellRect({1, 1}).center());
        QCOMPARE(editor.history().count(), 0);
        QVERIFY(!editor.window().isWindowModified());
    }

    void undoInTheMiddleOfADragEndsIt()
    {
        Editor editor(pair());
        editor.clickShip("c");
        editor.clickCell({4, 4});
        editor.beginDrag({1, 1}, {5, 5});
        editor.press(Qt::Key_Z, Qt::ControlModifier);
        editor.endDrag({5, 5});
        QCOMPARE(editor.design(), pair());
        QVERIFY(editor.history().canRedo());
    }

    void undoTakesAwayTheShipThatIsBeingDragged()
    {
        Editor editor(pair());
        editor.clickShip("c");
        editor.clickCell({4, 4});
        const Design placed = editor.design();
        editor.beginDrag({4, 4}, {1, 1});
        editor.press(Qt::Key_Z, Qt::ControlModifier);
        editor.endDrag({1, 1});
        QCOMPARE(editor.design(), pair());
        QCOMPARE(editor.grid().model()->index(4, 4).data().toString(), QString());
        editor.history().redo();
        QCOMPARE(editor.design(), placed);
    }

    void digitsAndDeleteInTheSearchStayThere()
    {
        Editor editor(pair());
        editor.clickCell({1, 1});
        auto* search = editor.find<QLineEdit>("Search the fleet");
        search->setFocus();
        for (const Qt::Key key : {Qt::Key_2, Qt::Key_0, Qt::Key_L, Qt::Key_Home, Qt::Key_Delete})
            editor.press(key);
        QCOMPARE(search->text(), u"0l");
        QCOMPARE(editor.history().count(), 0);
        QCOMPARE(editor.workspace().selection.wing(), 0);
        QVERIFY(editor.playback().recording().log().switches.empty());
    }

    void severalSlotsAreSetAndMovedAtOnce()
    {
        Editor editor(pair());
        editor.beginDrag({0, 0}, {2, 2});
        editor.endDrag({2, 2});
        editor.clickButton("slots.hold");
        editor.beginDrag({1, 1}, {4, 2});
        editor.endDrag({4, 2});
        QCOMPARE(editor.slots(),
                 (std::vector{named({4, 2}, "a", Tightness::Hold), named({4, 3}, "b", Tightness::Hold)}));
        editor.clickCell({4, 2}, Qt::ControlModifier);
        editor.press(Qt::Key_Delete);
        QCOMPARE(editor.slots(), std::vector{named({4, 2}, "a", Tightness::Hold)});
    }

    void theKeyboardDoesItAll()
    {
        Editor editor(fleetOf(1));
        editor.find<QListView>("Ships")->setFocus();
        editor.press(Qt::Key_End);
        editor.press(Qt::Key_2, Qt::ControlModifier);
        for (const Qt::Key key : {Qt::Key_Up, Qt::Key_Left, Qt::Key_Return, Qt::Key_A})
            editor.press(key);
        editor.press(Qt::Key_Up, Qt::AltModifier);
        QCOMPARE(editor.design().wings[1].slots, std::vector{admiral({1, 2}, "a")});
        editor.press(Qt::Key_L);
        QCOMPARE(editor.slots().at(0).tightness, Tightness::Lock);
    }

    void theContextMenuPlacesAShip()
    {
        Editor editor(pair());
        const QPoint point = editor.grid().cellRect({5, 0}).center();
        QTest::mouseClick(editor.grid().viewport(), Qt::RightButton, {}, point);
        QContextMenuEvent request(QContextMenuEvent::Mouse, point,
                                  editor.grid().viewport()->mapToGlobal(point));
        QApplication::sendEvent(editor.grid().viewport(), &request);
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        QVERIFY(menu);
        clickMenuEntry(*menu, "Place &Ship");
        clickMenuEntry(*menu->actions().at(0)->menu(), "c");
        QCOMPARE(editor.slots().at(2), named({5, 0}, "c"));
    }

    void aWingIsCopiedToAnotherAndTransformed()
    {
        Editor editor(pair());
        editor.press(Qt::Key_C, Qt::ControlModifier);
        auto* tabs = editor.find<WingTabs>();
        QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(4).center());
        editor.press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(editor.design().wings[4].slots, pair().wings[0].slots);
        editor.clickButton("wing.mirror");
        editor.clickButton("wing.rotateRight");
        editor.press(Qt::Key_Down, Qt::AltModifier | Qt::ShiftModifier);
        QCOMPARE(editor.slots(), (std::vector{named({5, 5}, "b", Tightness::Lock), named({6, 5}, "a")}));
        editor.clickButton("wing.clear");
        QCOMPARE(editor.design(), pair());
    }

    void aShapeFillsAndNamesTheWing()
    {
        Editor editor(fleetOf(2));
        editor.pickFromButton("Shape", "Line");
        QCOMPARE(editor.slots(), (std::vector{named({3, 2}, "a"), named({3, 4}, "b")}));
        QCOMPARE(editor.workspace().wing().name, "Line");
    }

    void typingInAFieldLeavesTheGridAlone()
    {
        Editor editor(pair());
        editor.clickCell({1, 1});
        editor.typeInto(editor.find<QLineEdit>("Wing name"), "2 hold y");
        editor.press(Qt::Key_Delete);
        editor.press(Qt::Key_2, Qt::ControlModifier);
        editor.typeInto(editor.find<NumberField>("Row spacing"), "1234");
        editor.press(Qt::Key_Return);

        Design expected = pair();
        expected.wings[0].name = "2 hold y";
        expected.spacing.row = 1234;
        QCOMPARE(editor.design(), expected);
    }
};

ECHELON_SUITE(GridTest)

} // namespace echelon::test

#include "grid_test.moc"
