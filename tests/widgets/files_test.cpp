#include "core/io/design_file.h"
#include "core/io/files.h"
#include "tests/editor_rig/editor.h"
#include "tests/support/designs.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"
#include "widgets/style/number_field.h"

#include <QDir>
#include <QLineEdit>
#include <QMenu>
#include <QMessageBox>

namespace echelon::test {

class FilesTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;

    /// Opens a saved design and edits it.
    QString openAndEdit(Editor& editor, const char* name) const
    {
        QString path = m_scratch.write(name, {});
        saveDesign(fleetOf(1), path);
        editor.open(path);
        editor.clickShip("a");
        editor.clickCell({0, 0});
        return path;
    }

private Q_SLOTS:
    void aNewDesignIsSavedAndFoundAmongTheRecent()
    {
        Editor editor(fleetOf(1));
        editor.chooseFile(m_scratch.path("new"));
        editor.press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(loadDesign(m_scratch.path("new.formation.json")).design, fleetOf(1));

        editor.trigger("file.new");
        QCOMPARE(editor.design(), Design());
        auto* recent = editor.window().findChild<QMenu*>(QStringLiteral("file.recent"));
        recent->popup({});
        clickMenuEntry(*recent, qUtf8Printable(QDir::toNativeSeparators(m_scratch.path("new"))));
        QCOMPARE(editor.design(), fleetOf(1));
    }

    void savingTakesTheValueBeingTyped()
    {
        Editor editor;
        const QString path = openAndEdit(editor, "typed.json");
        editor.typeInto(editor.find<NumberField>("Row spacing"), "777");
        editor.press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(loadDesign(path).design.spacing.row, 777);
        QVERIFY(!editor.window().isWindowModified());

        auto* name = editor.find<QLineEdit>("Wing name");
        editor.typeInto(name, "Van");
        editor.press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(loadDesign(path).design.wings[0].name, std::string("Van"));
        QVERIFY(!editor.window().isWindowModified() && name->hasFocus());
    }

    void changesAreNotLostWithoutAsking()
    {
        Editor editor;
        const QString path = openAndEdit(editor, "asked.json");
        const Design edited = editor.design();
        editor.answer(QMessageBox::Cancel);
        editor.trigger("file.new");
        editor.answer(QMessageBox::Cancel);
        QVERIFY(!editor.window().close());
        QCOMPARE(editor.design(), edited);
        editor.answer(QMessageBox::Save);
        QVERIFY(editor.window().close());
        QCOMPARE(loadDesign(path).design, edited);
    }

    void aBadFileLeavesTheDocumentUnharmed()
    {
        Editor editor;
        const QString path = openAndEdit(editor, "good.json");
        const Design edited = editor.design();
        editor.answer(QMessageBox::Discard);
        editor.chooseFile(m_scratch.write("bad.json", "{\"format\": "));
        editor.answer(QMessageBox::Ok);
        editor.trigger("file.open");
        QVERIFY(editor.lastMessage().contains(u"bad.json: line 1, column 12: the file ends too soon"));
        QCOMPARE(editor.design(), edited);
        QVERIFY(editor.workspace().document.path() == path && editor.history().canUndo());
    }

    void aFailedSaveIsReportedAndStillModified()
    {
        Editor editor;
        openAndEdit(editor, "gone/design.json");
        // Not deleted, since Wine keeps a deleted folder for as long as the editor watches it.
        QVERIFY(QDir().rename(m_scratch.path("gone"), m_scratch.path("moved")));
        editor.answer(QMessageBox::Ok);
        editor.trigger("file.save");
        QVERIFY(editor.lastMessage().contains(u"design.json: cannot be written"));
        QVERIFY(editor.window().isWindowModified());
    }

    void aFailedWriteLeavesTheOldFile()
    {
        Editor editor;
        const QString path = openAndEdit(editor, "huge.json");
        editor.workspace().document.edit(
            {}, [](Design& design) { design.campaign.playerName.assign(maxFileSize, 'x'); });
        editor.answer(QMessageBox::Ok);
        editor.press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(editor.lastMessage().startsWith(u"The design was not saved"));
        QCOMPARE(loadDesign(path).design, fleetOf(1));
        QVERIFY(editor.window().isWindowModified());
    }

    void aFailedRenameLeavesTheOldFileAndTheWindowOpen()
    {
        // On Linux the new content is written to a nameless file. Putting that in place takes a name with
        // seven more letters, for which this one has no room. Unlike a permission, that stops root too.
        const QString path = m_scratch.path("long/%1.json").arg(QString(245, u'n'));
        QVERIFY(
            QFile::rename(m_scratch.write("long/short.json",
                                          "{format: echelon, version: 1, fleet: [{id: a, size: FRIGATE}]}"),
                          path));
        const QByteArray old = Files::read(path);
        Editor editor;
        QVERIFY(editor.open(path));
        editor.clickShip("a");
        editor.clickCell({0, 0});

        editor.answer(QMessageBox::Save);
        editor.answer(QMessageBox::Ok);
        QVERIFY(!editor.window().close());
        QVERIFY(editor.lastMessage().contains(u"n.json: cannot be written"));
        QCOMPARE(Files::read(path), old);
        QCOMPARE(QDir(m_scratch.path("long")).entryList(QDir::Files).size(), 1);
        QVERIFY(editor.window().isWindowModified());
    }

    void aChangeOnDiskIsNotOverwrittenSilently()
    {
        Editor editor;
        const QString path = openAndEdit(editor, "shared.json");
        saveDesign(fleetOf(5), path);
        editor.answer(QMessageBox::Cancel);
        editor.trigger("file.save");
        QCOMPARE(loadDesign(path).design, fleetOf(5));
        editor.answer(QMessageBox::Yes);
        editor.trigger("file.save");
        QCOMPARE(loadDesign(path).design, editor.design());
    }

    void exportWritesTheConfigUnlessThereAreErrors()
    {
        Design design = fleetOf(1);
        design.wings[0].slots = {named({0, 0}, "a"), named({0, 1}, "a")};
        Editor editor(design);
        editor.answer(QMessageBox::Ok);
        editor.trigger("file.export");
        QVERIFY(editor.lastMessage().contains(u"more than once"));

        editor.clickCell({0, 1});
        editor.press(Qt::Key_Delete);
        editor.chooseFile(m_scratch.root());
        editor.answer(QMessageBox::Ok);
        editor.press(Qt::Key_E, Qt::ControlModifier);
        QCOMPARE(Files::read(m_scratch.path("saves/common/echelon/config.json.data")).count("shipId"), 1);
    }
};

ECHELON_SUITE(FilesTest)

} // namespace echelon::test

#include "files_test.moc"
