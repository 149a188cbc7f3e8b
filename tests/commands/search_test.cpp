#include "core/io/design_file.h"
#include "tests/commands/hands.h"
#include "tests/editor_rig/editor.h"
#include "tests/support/designs.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QDialog>
#include <QDockWidget>

namespace echelon::test {

class SearchTest : public QObject {
    Q_OBJECT

    static Design oneSlot()
    {
        Design design = fleetOf(1);
        design.wings[0].slots = {named({1, 1}, "a")};
        return design;
    }

    /// Opens the search, types, and presses the keys. Gives the rows that the words found.
    static QStringList search(Editor& editor, const char* words, const QList<Qt::Key>& keys = {})
    {
        QStringList rows;
        editor.onDialog([&](QDialog& dialog) {
            filterCommands(dialog, words);
            rows = commandRows(dialog);
            for (const Qt::Key key : keys)
                pressIn(dialog, key);
            if (dialog.isVisible())
                pressIn(dialog, Qt::Key_Escape);
        });
        editor.press(Qt::Key_K, Qt::ControlModifier);
        return rows;
    }

private Q_SLOTS:
    void findsByWordsInAnyOrderAndShowsTheKeys()
    {
        Editor editor(oneSlot());
        const QStringList mirror{QStringLiteral("Mirror Sides|Wing|Ctrl+M")};
        QCOMPARE(search(editor, "SIDES mirr"), mirror);
        QCOMPARE(search(editor, "sides  wing"), mirror);
        QCOMPARE(search(editor, "ctrl+m"), mirror);
        QCOMPARE(search(editor, "wedge selected"),
                 QStringList{QStringLiteral("Wedge|Wing › Shape › With the Selected Ships|")});
        QCOMPARE(search(editor, "browse hulls").size(), 1);
        QCOMPARE(search(editor, "quit"), QStringList{QStringLiteral("Quit|File|Ctrl+Q")});
        QCOMPARE(editor.design(), oneSlot());
    }

    void aTitleComesBeforeAMenusName()
    {
        Editor editor(oneSlot());
        const QStringList rows = search(editor, "wing");
        QVERIFY(rows.indexOf(QStringLiteral("Clear Wing|Wing|")) >= 0);
        QVERIFY(rows.indexOf(QStringLiteral("Clear Wing|Wing|")) <
                rows.indexOf(QStringLiteral("Mirror Sides|Wing|Ctrl+M")));
    }

    void arrowsChooseAndEnterRuns()
    {
        Editor editor(oneSlot());
        search(editor, "mirror", {Qt::Key_Up, Qt::Key_Return});
        QCOMPARE(editor.slots()[0].cell, (Cell{1, 5}));
        search(editor, "mirror", {Qt::Key_Down, Qt::Key_Return});
        QCOMPARE(editor.slots()[0].cell, (Cell{5, 5}));
    }

    void enterRunsNothingDisabledOrUnfound()
    {
        Editor editor(oneSlot());
        QCOMPARE(search(editor, "undo", {Qt::Key_Down, Qt::Key_Return}).size(), 1);
        QVERIFY(!editor.statusText().contains(u"Undone"));
        QCOMPARE(search(editor, "xyzzy", {Qt::Key_Down, Qt::Key_Return}), QStringList());
        QCOMPARE(editor.history().count(), 0);
    }

    void aScopedCommandWorksOnWhatHadTheFocus()
    {
        Editor editor(oneSlot());
        editor.clickCell({1, 1});
        search(editor, "lock wing", {Qt::Key_Return});
        QCOMPARE(editor.slots()[0].tightness, Tightness::Lock);
        editor.press(Qt::Key_H);
        QCOMPARE(editor.slots()[0].tightness, Tightness::Hold);
    }

    void hidesAPanel()
    {
        Editor editor(oneSlot());
        const auto* dock = editor.window().findChild<QDockWidget*>(QStringLiteral("fleet"));
        QVERIFY(dock->isVisible());
        const QStringList rows = search(editor, "view fleet");
        const QList<Qt::Key> down(rows.indexOf(QStringLiteral("Fleet|View › Panels|")), Qt::Key_Down);
        search(editor, "view fleet", down + QList{Qt::Key_Return});
        QVERIFY(!dock->isVisible());
    }

    void opensARecentFile()
    {
        const Scratch scratch;
        const QString path = scratch.path("R&D xanadu.json");
        saveDesign(oneSlot(), path);
        Editor editor(fleetOf(2));
        QVERIFY(editor.open(path));
        editor.trigger("file.new");
        QVERIFY(search(editor, "recent xanadu", {Qt::Key_Return}).value(0).contains(u"R&D xanadu"));
        QCOMPARE(editor.design(), oneSlot());
    }
};

ECHELON_SUITE(SearchTest)

} // namespace echelon::test

#include "search_test.moc"
