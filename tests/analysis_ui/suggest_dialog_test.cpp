#include "core/planning/suggest.h"
#include "tests/editor_rig/editor.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"

#include <QComboBox>
#include <QDialog>
#include <QListWidget>

namespace echelon::test {

class SuggestDialogTest : public QObject {
    Q_OBJECT

    /// Runs `act` once the proposal shows, and then presses the button.
    static void inProposal(Editor& editor, const char* button, const std::function<void(QDialog&)>& act = {})
    {
        editor.onDialog([&](QDialog& dialog) {
            if (eventually([&] { return dialog.findChild<QListWidget*>() != nullptr; }) && act)
                act(dialog);
            clickLabelled(dialog, button);
        });
        editor.trigger("wing.suggest");
    }

private Q_SLOTS:
    void acceptingAllIsOneUndoStep()
    {
        Editor editor(fleetOf(3));
        inProposal(editor, "Accept", [](QDialog& dialog) {
            QVERIFY(!labelTexts(dialog).filter(QStringLiteral("Damage per second")).isEmpty());
        });
        const Design suggested = suggest(fleetOf(3))->design;
        QCOMPARE(editor.design().wings[0].name, "Battle line");
        QCOMPARE(editor.design().wings[2].slots, suggested.wings[2].slots);
        QVERIFY(editor.design().spacing == suggested.spacing);
        QCOMPARE(editor.history().count(), 1);
        editor.history().undo();
        QCOMPARE(editor.design(), fleetOf(3));
    }

    void thePlayersWingsStayUnlessOneIsChosen()
    {
        Design design = fleetOf(3);
        design.wings[0].slots = design.wings[2].slots = {named({0, 0}, "a")};
        Editor editor(design);
        inProposal(editor, "Accept", [&](QDialog& dialog) {
            auto* wings = editor.find<QListWidget>("Suggested wings");
            QTest::keyClick(editor.find<QComboBox>("Wing to put it in"), Qt::Key_Up);
            QTest::keyClick(wings, Qt::Key_Down);
            QTest::keyClick(wings, Qt::Key_Space);
            clickLabelled(dialog, "Spacing");
        });
        QCOMPARE(editor.design().wings[0].name, "Battle line");
        QVERIFY(editor.design().wings[2] == design.wings[2] && editor.design().spacing == design.spacing);
        QVERIFY(editor.design().wings[3].slots.empty());
        QCOMPARE(editor.design().wings[4].name, "Advance");
    }

    void aRosterOverTheBudgetIsCutOnlyIfAccepted()
    {
        Design design = fleetOf(4);
        design.budget = 30;
        Editor editor(design);
        inProposal(editor, "Cancel", [](QDialog& dialog) {
            QVERIFY(!labelTexts(dialog).filter(QStringLiteral("Now staying home: c, d")).isEmpty());
        });
        QCOMPARE(editor.history().count(), 0);
        inProposal(editor, "Accept");
        QVERIFY(!editor.design().ship("d")->deployed);
    }

    void aLoneFlagshipIsToldWhatIsMissing()
    {
        Editor editor(fleetOf(0));
        editor.onDialog([](QDialog& dialog) {
            const bool isTold =
                eventually([&] { return labelTexts(dialog).join(u' ').contains(u"one more warship"); });
            dialog.reject();
            QVERIFY(isTold);
        });
        editor.trigger("wing.suggest");
    }
};

ECHELON_SUITE(SuggestDialogTest)

} // namespace echelon::test

#include "suggest_dialog_test.moc"
