#include "core/planning/tuner.h"
#include "tests/analysis/fleets.h"
#include "tests/editor_rig/editor.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"

#include <QComboBox>
#include <QDialog>
#include <QListWidget>
#include <QMessageBox>
#include <QTableWidget>

namespace echelon::test {

class TuneDialogTest : public QObject {
    Q_OBJECT

    /// Runs `act` in the dialog, and cancels if it leaves the dialog open.
    static void inTuner(Editor& editor, const std::function<void(QDialog&)>& act)
    {
        editor.onDialog([&](QDialog& dialog) {
            act(dialog);
            if (dialog.isVisible())
                clickLabelled(dialog, "Cancel");
        });
        editor.trigger("tuning.tune");
    }

    static void search(const QDialog& dialog)
    {
        clickLabelled(dialog, "Tune");
        QVERIFY(eventually([&] { return !showsButton(dialog, "Stop"); }));
    }

private Q_SLOTS:
    void acceptingIsOneUndoStep()
    {
        Editor editor(headOn());
        inTuner(editor, [&](QDialog& dialog) {
            search(dialog);
            QVERIFY(eventually([&] {
                const QString text = labelTexts(dialog).join(u'\n');
                return text.contains(u"Before: colliding pairs 1") &&
                       text.contains(u"After: colliding pairs 0");
            }));
            QCOMPARE(editor.design(), headOn());
            clickLabelled(dialog, "Accept");
        });
        QCOMPARE(editor.design(), tune(headOn(), {})->design);
        QCOMPARE(editor.history().count(), 1);
        editor.history().undo();
        QCOMPARE(editor.design(), headOn());
    }

    void aPinnedShipLeavesNothingToSwap()
    {
        Editor editor(headOn());
        inTuner(editor, [&](QDialog& dialog) {
            clickItem(editor.find<QListWidget>("Pinned ships"), 0);
            search(dialog);
            QVERIFY(!labelTexts(dialog).filter(QStringLiteral("Nothing better")).isEmpty());
            QVERIFY(!showsButton(dialog, "Accept"));
        });
    }

    void aFreeSearchKeepsPinnedCells()
    {
        Editor editor(headOn());
        inTuner(editor, [&](QDialog& dialog) {
            QTest::keyClick(dialog.findChild<QComboBox*>(), Qt::Key_Down);
            clickItem(editor.find<QTableWidget>("Pinned cells"), 1, 1);
        });
        inTuner(editor, [](QDialog& dialog) {
            search(dialog);
            clickLabelled(dialog, "Accept");
        });
        QCOMPARE(editor.design(),
                 tune(headOn(), {.limits = {.isFree = true, .pinnedCells = {{0, {1, 1}}}}})->design);
        QVERIFY(editor.design() != tune(headOn(), {.limits = {.isFree = true}})->design);
    }

    void stoppingOrLeavingChangesNothing()
    {
        Editor editor(referenceFleet("armada"));
        inTuner(editor, [](QDialog& dialog) {
            clickLabelled(dialog, "Tune");
            clickLabelled(dialog, "Stop");
            clickLabelled(dialog, "Tune");
        });
        QCOMPARE(editor.history().count(), 0);
    }

    void aDesignWithoutSwitchesIsRefused()
    {
        Editor editor(fleetOf(2));
        editor.answer(QMessageBox::Ok);
        editor.trigger("tuning.tune");
        QVERIFY(editor.lastMessage().contains(u"two wings"));
    }
};

ECHELON_SUITE(TuneDialogTest)

} // namespace echelon::test

#include "tune_dialog_test.moc"
