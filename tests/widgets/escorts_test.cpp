#include "tests/editor_rig/editor.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"
#include "widgets/escorts/escort_diagram.h"
#include "widgets/escorts/escort_panel.h"

#include <QListWidget>

namespace echelon::test {

class EscortsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aGroupIsBuiltWithButtonsDropsAndKeys()
    {
        Editor editor(fleetOf(2));
        editor.pickFromButton("Group", "flag");
        editor.pickFromButton("Escort", "a");
        editor.clickButton("escort.brawler");
        editor.dropShip("b", editor.find<EscortPanel>(), {20, 60});
        editor.find<QListWidget>("Escorts")->setFocus();
        editor.press(Qt::Key_S);
        editor.press(Qt::Key_Up, Qt::AltModifier);
        QCOMPARE(editor.design().escortGroups.at(0).slots,
                 (std::vector{escort("b", EscortRole::Support), escort("a", EscortRole::Brawler)}));
        editor.press(Qt::Key_Delete);
        QCOMPARE(editor.design().escortGroups.at(0).slots, std::vector{escort("a", EscortRole::Brawler)});
        editor.clickButton("escort.disband");
        QCOMPARE(editor.design(), fleetOf(2));
    }

    void movingBetweenWingAndGroupIsOneStepThatSaysSo()
    {
        Design design = fleetOf(1);
        design.wings[0].slots = design.wings[2].slots = {named({0, 0}, "a")};
        design.escortGroups = {{"flag"}};
        Editor editor(design);
        editor.pickFromButton("Escort", "a");
        QCOMPARE(editor.statusText(), u"Have a escort flag (a left W1 W3)");
        editor.clickCell({5, 5});
        QCOMPARE(editor.statusText(), u"Place a in W1 (a left the escort of flag)");
        QCOMPARE(editor.history().count(), 2);
        editor.trigger("edit.undo");
        editor.trigger("edit.undo");
        QCOMPARE(editor.design(), design);
    }

    void aSeventhEscortIsRefused()
    {
        Editor editor(fleetOf(7));
        for (const char* ship : {"flag", "a", "b", "c", "d", "e", "f", "g"})
            editor.dropShip(ship, editor.find<EscortPanel>(), {20, 60});
        QCOMPARE(editor.design().escortGroups.at(0).slots.size(), 6U);
        QCOMPARE(editor.statusText(), u"A group holds at most 6 escorts.");
    }

    void theDiagramChoosesTheShipThatIsClicked()
    {
        Design design = fleetOf(0);
        design.escortGroups = {{"flag"}};
        Editor editor(design);
        QTest::mouseClick(editor.find<EscortDiagram>(), Qt::LeftButton);
        QCOMPARE(editor.workspace().selection.chosen().shipId, "flag");
    }

    void aClassEscortFromAFileCanBeMended()
    {
        Design design = fleetOf(0);
        design.escortGroups = {{"flag", {{.occupant = {.shipClass = HullSize::Frigate}}}}};
        Editor editor(design);
        QVERIFY(hasErrors(editor.workspace().document.breaches()));
        auto* list = editor.find<QListWidget>("Escorts");
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualItemRect(list->item(0)).center());
        editor.clickButton("escort.dismiss");
        QVERIFY(editor.workspace().document.breaches().empty());
    }
};

ECHELON_SUITE(EscortsTest)

} // namespace echelon::test

#include "escorts_test.moc"
