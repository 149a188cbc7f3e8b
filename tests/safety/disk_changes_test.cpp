#include "core/io/design_file.h"
#include "core/io/files.h"
#include "tests/safety/hands.h"
#include "tests/support/designs.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"
#include "widgets/document/file_watch.h"
#include "widgets/style/number_field.h"

#include <QDialog>
#include <QDir>
#include <QMessageBox>
#include <QSignalSpy>

namespace echelon::test {

class DiskChangesTest : public QObject {
    Q_OBJECT

    static constexpr auto bar = "notice.disk";

    std::optional<Scratch> m_scratch;
    std::optional<Editor> m_editor;
    QString m_path;

    bool barSays(QStringView words)
    {
        return eventually([&] { return noticeText(*m_editor, bar).contains(words); });
    }

    bool comesToShow(const Design& design)
    {
        return eventually([&] { return m_editor->design() == design; });
    }

    /// Lets the editor look at its file once more, which leaves no look pending.
    bool looksAgain()
    {
        auto* watch = m_editor->window().findChild<FileWatch*>();
        const QSignalSpy looks(watch, &FileWatch::touched);
        watch->lookSoon();
        return eventually([&] { return !looks.isEmpty(); });
    }

    void writeInPlace(const QByteArray& bytes) const
    {
        QFile file(m_path);
        QVERIFY(file.open(QIODevice::WriteOnly));
        QCOMPARE(file.write(bytes), bytes.size());
    }

private Q_SLOTS:
    void init()
    {
        m_path = m_scratch.emplace().write("designs/Flotte 舰队.json", {});
        saveDesign(fleetOf(1), m_path);
        QVERIFY(m_editor.emplace(Design()).open(m_path));
        // From here on, only the watch can tell it of a change.
        QVERIFY(looksAgain());
    }

    void cleanup() { m_editor.reset(); }

    void withNoEditsEachReplacementIsReloaded()
    {
        for (const int frigates : {2, 3, 4}) {
            saveDesign(fleetOf(frigates), m_path);
            QVERIFY(comesToShow(fleetOf(frigates)));
            QVERIFY(m_editor->statusText().startsWith(u"Reloaded Flotte 舰队.json"));
            QVERIFY(!m_editor->window().isWindowModified());
            QVERIFY(looksAgain());
        }
        m_editor->trigger("edit.undo");
        QCOMPARE(m_editor->design(), fleetOf(3));
        QVERIFY(m_editor->window().isWindowModified());
    }

    void aChangeThatKeepsTheTimeAndSizeIsNoticed()
    {
        const QDateTime time = QFileInfo(m_path).lastModified();
        writeInPlace(Files::read(m_path).replace("1500", "1400"));
        QFile file(m_path);
        QVERIFY(file.open(QIODevice::Append) && file.setFileTime(time, QFile::FileModificationTime));
        QVERIFY(eventually([&] { return m_editor->design().spacing.row == 1400; }));
    }

    void theSameContentAndOwnSavesAreNoChange()
    {
        placeShip(*m_editor);
        saveDesign(fleetOf(1), m_path);
        QVERIFY(looksAgain());
        QCOMPARE(noticeText(*m_editor, bar), QString());

        m_editor->trigger("file.save");
        const QSignalSpy announcements(&m_editor->workspace().document, &Document::announced);
        QVERIFY(looksAgain());
        QCOMPARE(noticeText(*m_editor, bar), QString());
        QVERIFY(announcements.isEmpty());
    }

    void withEditsReloadIsOfferedAndCanBeUndone()
    {
        placeShip(*m_editor);
        const Design mine = m_editor->design();
        saveDesign(fleetOf(5), m_path);
        QVERIFY(barSays(u"unsaved edits"));
        QCOMPARE(m_editor->design(), mine);

        clickNotice(*m_editor, bar, "Reload");
        QCOMPARE(m_editor->design(), fleetOf(5));
        QVERIFY(!m_editor->window().isWindowModified());
        QCOMPARE(noticeText(*m_editor, bar), QString());
        m_editor->trigger("edit.undo");
        QCOMPARE(m_editor->design(), mine);
    }

    void onlyKeepMineLetsASaveOverwriteUnasked()
    {
        placeShip(*m_editor);
        saveDesign(fleetOf(5), m_path);
        QVERIFY(barSays(u"unsaved edits"));
        m_editor->answer(QMessageBox::Cancel);
        m_editor->trigger("file.save");
        QCOMPARE(loadDesign(m_path).design, fleetOf(5));

        clickNotice(*m_editor, bar, "Keep Mine");
        m_editor->trigger("edit.undo");
        QVERIFY(m_editor->window().isWindowModified());
        m_editor->trigger("file.save");
        QCOMPARE(loadDesign(m_path).design, fleetOf(1));
    }

    void aValueBeingTypedCountsAsAnEdit()
    {
        m_editor->typeInto(m_editor->find<NumberField>("Row spacing"), "777");
        saveDesign(fleetOf(5), m_path);
        QVERIFY(barSays(u"unsaved edits"));
        QCOMPARE(m_editor->design().spacing.row, 777);
    }

    void aReloadWaitsForAnOpenDialog()
    {
        QDialog dialog(&m_editor->window());
        dialog.open();
        saveDesign(fleetOf(5), m_path);
        QVERIFY(looksAgain());
        QCOMPARE(m_editor->design(), fleetOf(1));
        dialog.reject();
        QVERIFY(comesToShow(fleetOf(5)));
    }

    void aDeletedFileNeedsASave_data()
    {
        QTest::addColumn<bool>("isEdited");
        QTest::newRow("with no edits") << false;
        QTest::newRow("with edits") << true;
    }

    void aDeletedFileNeedsASave()
    {
        QFETCH(bool, isEdited);
        if (isEdited)
            placeShip(*m_editor);
        const Design mine = m_editor->design();
        QVERIFY(QFile::remove(m_path));
        QVERIFY(barSays(u"deleted"));
        m_editor->answer(QMessageBox::Cancel);
        QVERIFY(!m_editor->window().close());

        clickNotice(*m_editor, bar, "Save");
        QCOMPARE(loadDesign(m_path).design, mine);
        QVERIFY(!m_editor->window().isWindowModified());
    }

    void aFileThatComesBackWithItsFolderIsFollowedAgain()
    {
        QVERIFY(QDir(m_scratch->path("designs")).removeRecursively());
        QVERIFY(barSays(u"deleted"));
        Files::makeFolderFor(m_path);
        saveDesign(fleetOf(1), m_path);
        QVERIFY(eventually([&] { return !m_editor->window().isWindowModified(); }));
        QCOMPARE(noticeText(*m_editor, bar), QString());
        saveDesign(fleetOf(2), m_path);
        QVERIFY(comesToShow(fleetOf(2)));
    }

    void aBrokenFileLosesNothing_data() { aDeletedFileNeedsASave_data(); }

    void aBrokenFileLosesNothing()
    {
        QFETCH(bool, isEdited);
        if (isEdited)
            placeShip(*m_editor);
        const Design mine = m_editor->design();
        writeInPlace("{\"format\": ");
        QVERIFY(barSays(u"line 1, column 12: the file ends too soon"));
        QCOMPARE(m_editor->design(), mine);
        QVERIFY(m_editor->window().isWindowModified());

        saveDesign(fleetOf(5), m_path);
        QVERIFY(isEdited ? barSays(u"unsaved edits") : comesToShow(fleetOf(5)));
    }
};

ECHELON_SUITE(DiskChangesTest)

} // namespace echelon::test

#include "disk_changes_test.moc"
