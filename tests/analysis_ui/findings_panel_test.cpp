#include "core/analysis/drill.h"
#include "core/io/files.h"
#include "tests/analysis/fleets.h"
#include "tests/editor_rig/editor.h"
#include "tests/support/designs.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"
#include "widgets/findings/finding_delegate.h"
#include "widgets/grid/grid_view.h"
#include "widgets/preview/playback.h"

#include <QDialog>
#include <QListWidget>
#include <QTextDocumentFragment>

namespace echelon::test {

class FindingsPanelTest : public QObject {
    Q_OBJECT

    static QListWidget* listIn(const Editor& editor) { return editor.find<QListWidget>("Findings"); }

    /// Once the list is current. -1 if no row holds the words.
    static int rowWith(const Editor& editor, const char* words)
    {
        editor.awaitAnalysis();
        QListWidget* list = listIn(editor);
        return list->row(list->findItems(QString::fromUtf8(words), Qt::MatchContains).value(0));
    }

    static void clickRemedy(const Editor& editor, int row)
    {
        QListWidget* list = listIn(editor);
        const QModelIndex index = list->model()->index(row, 0);
        list->scrollTo(index);
        const QRect button = editor.find<FindingDelegate>()->buttonRect(list->visualRect(index), index);
        QVERIFY(!button.isEmpty());
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, button.center());
        QCoreApplication::processEvents();
    }

    static Design withUnfilledSlot()
    {
        Design design = fleetOf(1);
        design.wings[0].slots = {named({2, 2}, "a"), anyOf({2, 4}, HullSize::Destroyer)};
        return design;
    }

private Q_SLOTS:
    void theListFollowsTheLastOfManyEdits()
    {
        Editor editor(headOn());
        QVERIFY(rowWith(editor, "W1→W2: a hits b") >= 0);
        Document& document = editor.workspace().document;
        document.edit({}, [](Design& design) { design = referenceFleet("armada"); });
        document.edit({}, [](Design& design) { design = withUnfilledSlot(); });
        QVERIFY(rowWith(editor, "No ship of its class") >= 0);
        QCOMPARE(rowWith(editor, " hits "), -1);
    }

    void aFindingThatIsSelectedButNotCurrentCounts()
    {
        Editor editor(withUnfilledSlot());
        QListWidget* list = listIn(editor);
        const int row = rowWith(editor, "No ship of its class");
        list->setCurrentItem(nullptr);
        list->item(row)->setSelected(true);
        editor.workspace().document.edit({}, [](Design& design) { design.spacing.row += 10; });
        QVERIFY(list->item(rowWith(editor, "No ship of its class"))->isSelected());

        list->selectionModel()->clearCurrentIndex();
        editor.trigger("findings.fix");
        QCOMPARE(rowWith(editor, "No ship of its class"), -1);
    }

    void aClickShowsTheShipAtTheMoment()
    {
        Editor editor(headOn());
        clickItem(listIn(editor), rowWith(editor, "W1→W2"));
        editor.settle();
        QVERIFY(editor.workspace().selection.chosen().shipId == "a");
        QCOMPARE(editor.workspace().selection.wing(), 1);
        QCOMPARE(editor.grid().selectedCells().size(), 2U);
        QCOMPARE(editor.playback().now().step(),
                 flyDrill(headOn(), {0, 1}, RuleSet::Released).hullHits.at(0).step);
        QCOMPARE(editor.playback().recording().scenario(), switchDrill(0, 1));
        for (const char* next : {"b", "a"}) {
            editor.press(Qt::Key_Return);
            QVERIFY(editor.workspace().selection.chosen().shipId == next);
        }
    }

    void aFindingComesIntoViewAndGivesWayToTheNextWingEdited()
    {
        Editor editor(headOn());
        editor.trigger("preview.zoomIn");
        clickItem(listIn(editor), rowWith(editor, "W1→W2"));
        QVERIFY(editor.action("preview.fit")->isChecked());
        editor.press(Qt::Key_5, Qt::ControlModifier);
        editor.settle();
        QCOMPARE(editor.playback().now().controller().wing(), 4);
    }

    void aFixIsOneClickAndOneUndo()
    {
        Editor editor(withUnfilledSlot());
        clickRemedy(editor, rowWith(editor, "No ship of its class"));
        QCOMPARE(editor.slots().size(), 1U);
        QCOMPARE(rowWith(editor, "No ship of its class"), -1);
        editor.history().undo();
        QCOMPARE(editor.design(), withUnfilledSlot());
    }

    void theKeyboardFixesTheSelectedFinding()
    {
        Editor editor(withUnfilledSlot());
        QVERIFY(!editor.action("findings.fix")->isEnabled());
        clickItem(listIn(editor), rowWith(editor, "No ship of its class"));
        editor.press(Qt::Key_Period, Qt::ControlModifier);
        QCOMPARE(editor.slots().size(), 1U);
    }

    void aQueuedFixFollowsItsFinding()
    {
        Design design = fleetOf(1);
        design.wings[0].slots = {named({2, 2}, "a")};
        design.wings[0].slots[0].isAdmiral = true;
        design.wings[1].slots = {anyOf({1, 1}, HullSize::Capital)};
        Editor editor(design);
        QVERIFY(rowWith(editor, "Wing 2, B2") > 0);
        clickItem(listIn(editor), rowWith(editor, "Wing 2, B2"));
        // An edit takes away the row above it, and the fix is asked for before the list has caught up.
        editor.workspace().document.edit({},
                                         [](Design& edited) { edited.wings[0].slots[0].isAdmiral = false; });
        editor.action("findings.fix")->trigger();
        QCOMPARE(editor.design().wings[1].slots.size(), 1U);
        QVERIFY(eventually([&] { return editor.design().wings[1].slots.empty(); }));
        QCOMPARE(editor.design().wings[0].slots.size(), 1U);
    }

    void aFixForAFindingThatHasGoneDoesNothing()
    {
        Editor editor(withUnfilledSlot());
        clickItem(listIn(editor), rowWith(editor, "No ship of its class"));
        editor.workspace().document.edit(
            {}, [](Design& design) { design.fleet.push_back({.id = "d", .size = HullSize::Destroyer}); });
        editor.action("findings.fix")->trigger();
        QCOMPARE(rowWith(editor, "No ship of its class"), -1);
        QCoreApplication::processEvents();
        QCOMPARE(editor.slots().size(), 2U);
    }

    void aCollisionOffersTune()
    {
        Editor editor(headOn());
        QString title;
        editor.onDialog([&](QDialog& dialog) {
            title = dialog.windowTitle();
            dialog.reject();
        });
        clickRemedy(editor, rowWith(editor, "W1→W2"));
        QVERIFY(title.startsWith(u"Tune"));
    }

    void remarksOnTheFileStayListed()
    {
        const Scratch scratch;
        const QString path =
            scratch.write("odd.formation.json", Files::read(dataPath("designs/patrol.formation.json"))
                                                    .replace(R"("fleet")", R"("spaceing": 1, "fleet")"));
        Editor editor(headOn());
        QVERIFY(editor.open(path));
        editor.workspace().document.edit({}, [](Design& design) { design.spacing.row += 100; });
        QVERIFY(rowWith(editor, "spaceing") >= 0);
    }

    void aFloodOfFindingsIsCutShort()
    {
        Design design = fleetOf(0);
        for (Wing& wing : std::span(design.wings).first(3)) {
            for (const Cell cell : std::span(allCells).first(40))
                wing.slots.push_back({cell});
        }
        const Editor editor(design);
        QCOMPARE(rowWith(editor, "more. \"echelon-cli validate\""), 100);
    }

    void markupInANameStaysText()
    {
        Design design = withUnfilledSlot();
        design.ship("a")->name = "<b>Bold</b>";
        design.escortGroups = {{"flag", {escort("a")}}};
        const Editor editor(design);
        const QString tip = listIn(editor)->item(rowWith(editor, "<b>Bold</b>"))->toolTip();
        QVERIFY(QTextDocumentFragment::fromHtml(tip).toPlainText().contains(u"<b>Bold</b>"));
    }
};

ECHELON_SUITE(FindingsPanelTest)

} // namespace echelon::test

#include "findings_panel_test.moc"
