#include "core/planning/tuner.h"
#include "tests/analysis/fleets.h"
#include "tests/editor_rig/editor.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"

#include <QComboBox>
#include <QDialog>
#include <QListWidget>
#include <QMessageBox>
#include <QTabWidget>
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
                clickLabelled(dialog, "Close");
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
            QVERIFY(editor.find<QListWidget>("Changes")->item(0)->text().endsWith(u"trade places"));
            dialog.findChild<QTabWidget*>()->setCurrentIndex(1);
            QVERIFY(eventually([&] {
                const QStringList texts = labelTexts(dialog);
                return !texts.filter(QStringLiteral("Before: hull hits 1")).isEmpty() &&
                       !texts.filter(QStringLiteral("After: hull hits 0")).isEmpty();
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
            QVERIFY(!labelTexts(dialog).filter(QStringLiteral("a and b still cross")).isEmpty());
            QVERIFY(!showsButton(dialog, "Accept"));
        });
    }

    void pinsAreSavedWithTheDesign()
    {
        Editor editor(headOn());
        inTuner(editor, [&](QDialog&) { clickItem(editor.find<QTableWidget>("Pinned cells"), 1, 1); });
        QVERIFY(editor.design().wings[0].slots[0].isPinned);
        QCOMPARE(editor.history().count(), 1);

        inTuner(editor, [&](QDialog& dialog) {
            QCOMPARE(editor.find<QListWidget>("Pinned ships")->item(0)->checkState(), Qt::PartiallyChecked);
            search(dialog);
            clickLabelled(dialog, "Accept");
        });
        QCOMPARE(editor.design().wings[0].slots[0].occupant.shipId, "a");
        QCOMPARE(editor.design().wings[1].slots[0].occupant.shipId, "a");
    }

    void aFreeSearchIsTheCommandLines()
    {
        Editor editor(headOn());
        inTuner(editor, [](QDialog& dialog) {
            QTest::keyClick(dialog.findChild<QComboBox*>(), Qt::Key_Down);
            search(dialog);
            clickLabelled(dialog, "Accept");
        });
        QCOMPARE(editor.design(), tune(headOn(), {.isFree = true})->design);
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
