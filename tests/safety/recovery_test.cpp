#include "core/io/design_file.h"
#include "core/io/files.h"
#include "tests/safety/hands.h"
#include "tests/support/designs.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"
#include "widgets/document/recovery_keeper.h"
#include "widgets/preview/playback.h"

#include <QDir>
#include <QMessageBox>
#include <QProcess>
#include <QSettings>

namespace echelon::test {

class RecoveryTest : public QObject {
    Q_OBJECT

    static constexpr auto recover = QMessageBox::Open;
    static constexpr auto later = QMessageBox::Cancel;

    std::optional<Scratch> m_scratch;
    RecoveryFolder m_folder;

    QFileInfoList keptFiles() const { return QDir(m_folder.path).entryInfoList({QStringLiteral("*.json")}); }

    bool comesToKeep(const Design& design) const
    {
        return eventually([&] {
            const QFileInfoList files = keptFiles();
            return std::ranges::any_of(files, [&](const QFileInfo& file) {
                return RecoveryFile(file.filePath()).read().design == design;
            });
        });
    }

    bool comesToBeEmpty() const
    {
        return eventually([&] { return QDir(m_folder.path).isEmpty(); });
    }

    /// Leaves a file as a crash would, and returns its path.
    QString abandon(UnsavedWork work, int minutesAgo = 0) const
    {
        const auto kept = RecoveryFile::newIn(m_folder.path);
        kept->write(std::move(work));
        QFile file(kept->path());
        file.open(QIODevice::Append);
        file.setFileTime(QDateTime::currentDateTime().addSecs(qint64{-60} * minutesAgo),
                         QFile::FileModificationTime);
        return kept->path();
    }

    QString savedDesign() const
    {
        QString path = m_scratch->path("fleet.json");
        saveDesign(fleetOf(1), path);
        return path;
    }

private Q_SLOTS:
    void init()
    {
        QSettings().clear();
        m_folder = {m_scratch.emplace().path("recovery")};
    }

    void anUntitledDesignSurvivesAKill()
    {
        Editor twin;
        twin.playback().setPlaying(false);
        twin.trigger("wing.mirror");
        QProcess victim;
        victim.start(QString::fromUtf8(ECHELON_IDLE_EDITOR), {m_folder.path});
        QVERIFY(comesToKeep(twin.design()));
        QVERIFY2(RecoveryFile::abandonedIn(m_folder.path).empty(), "Its owner is still running");
        victim.kill();
        QVERIFY(victim.waitForFinished(-1));

        Editor editor(m_folder);
        editor.answer(recover);
        editor.launch();
        QVERIFY(editor.lastMessage().contains(u"Design: Untitled"));
        QCOMPARE(editor.design(), twin.design());
        QVERIFY(editor.window().isWindowModified() && editor.workspace().document.path().isEmpty());
        QCOMPARE(keptFiles().size(), 1);

        editor.chooseFile(m_scratch->path("saved.json"));
        editor.trigger("file.save");
        QVERIFY(comesToBeEmpty());
    }

    void theProgramKeepsItsArgumentInTheDataFolder()
    {
#ifndef Q_OS_LINUX
        QSKIP("Only on Linux can a test give the program a home of its own.");
#endif
        const QString path = savedDesign();
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert(QStringLiteral("XDG_CONFIG_HOME"), m_scratch->root());
        environment.insert(QStringLiteral("XDG_DATA_HOME"), m_scratch->root());
        QProcess victim;
        victim.setProcessEnvironment(environment);
        victim.start(QString::fromUtf8(ECHELON_EDITOR), {path});
        const QString settings = m_scratch->path("Echelon/Echelon.conf");
        QVERIFY(eventually(
            [&] { return QFileInfo::exists(settings) && Files::read(settings).contains("fleet.json"); }));

        // The one way to give it something to lose without a keyboard.
        QVERIFY(QFile::remove(path));
        m_folder = {m_scratch->path("Echelon/Echelon/recovery")};
        QVERIFY(comesToKeep(fleetOf(1)));
        victim.kill();
        QVERIFY(victim.waitForFinished(-1));

        Editor editor(m_folder);
        editor.answer(recover);
        editor.launch();
        editor.trigger("file.save");
        QCOMPARE(loadDesign(path).design, fleetOf(1));
    }

    void theFileFollowsEditsAndGoesWhenNothingIsUnsaved()
    {
        Editor editor(m_folder);
        editor.launch(savedDesign());
        placeShip(editor);
        QVERIFY(comesToKeep(editor.design()));
        editor.trigger("wing.mirror");
        QVERIFY(comesToKeep(editor.design()));
        QCOMPARE(keptFiles().size(), 1);
        QCOMPARE(loadDesign(editor.workspace().document.path()).design, fleetOf(1));

        editor.history().setIndex(0);
        QVERIFY(comesToBeEmpty());

        editor.trigger("edit.redo");
        QVERIFY(comesToKeep(editor.design()));
        editor.trigger("file.save");
        QVERIFY(comesToBeEmpty());

        editor.trigger("edit.redo");
        QVERIFY(comesToKeep(editor.design()));
        editor.answer(QMessageBox::Discard);
        editor.trigger("file.new");
        QVERIFY(comesToBeEmpty());
    }

    void quittingLeavesNothing()
    {
        {
            Editor editor(m_folder);
            editor.launch(savedDesign());
            placeShip(editor);
            QVERIFY(comesToKeep(editor.design()));
            editor.answer(QMessageBox::Discard);
            QVERIFY(editor.window().close());
        }
        QVERIFY(QDir(m_folder.path).isEmpty());
    }

    void aTitledDesignKeepsItsPath_data()
    {
        QTest::addColumn<bool>("changesMeanwhile");
        QTest::newRow("file as it was") << false;
        QTest::newRow("file changed since") << true;
    }

    void aTitledDesignKeepsItsPath()
    {
        QFETCH(bool, changesMeanwhile);
        const QString path = savedDesign();
        Design mine;
        {
            Editor crashed(m_folder);
            crashed.launch(path);
            placeShip(crashed);
            mine = crashed.design();
            QVERIFY(comesToKeep(mine));
        }
        if (changesMeanwhile)
            saveDesign(fleetOf(5), path);

        Editor editor(m_folder);
        editor.answer(recover);
        editor.launch();
        QVERIFY(editor.lastMessage().contains(QDir::toNativeSeparators(path)));
        QCOMPARE(editor.workspace().document.path(), path);
        QVERIFY(editor.window().isWindowModified());
        if (changesMeanwhile) {
            QVERIFY(eventually([&] { return noticeText(editor, "notice.disk").contains(u"has changed"); }));
            editor.answer(QMessageBox::Cancel);
        }
        editor.trigger("file.save");
        QCOMPARE(editor.design(), mine);
        QCOMPARE(loadDesign(path).design, changesMeanwhile ? fleetOf(5) : mine);
    }

    void severalCrashesAreOfferedLatestFirst()
    {
        const QString oldest = abandon({fleetOf(4)}, 4);
        abandon({fleetOf(3)}, 3);
        const QString putOff = abandon({fleetOf(2)}, 2);
        const QString discarded = abandon({fleetOf(1)}, 1);

        Editor editor(m_folder);
        editor.answer(QMessageBox::Discard);
        editor.answer(later);
        editor.answer(recover);
        editor.launch();
        QCOMPARE(editor.design(), fleetOf(3));
        QVERIFY(!QFile::exists(discarded) && QFile::exists(putOff) && QFile::exists(oldest));

        // Recovering another asks about this one first.
        editor.answer(recover);
        editor.answer(QMessageBox::Cancel);
        editor.trigger("file.recover");
        QCOMPARE(editor.design(), fleetOf(3));
        editor.answer(recover);
        editor.answer(QMessageBox::Discard);
        editor.trigger("file.recover");
        QCOMPARE(editor.design(), fleetOf(2));
        QVERIFY(eventually([&] { return keptFiles().size() == 2; }));
    }

    void aDesignThatBreaksRulesComesBackWhole()
    {
        Design design = loadDesign(dataPath("formats/version-1.formation.json")).design;
        design.wings[1].slots = {named({0, 0}, "anvil"), named({0, 0}, "anvil"), named({1, 1}, "nobody")};
        abandon({design});
        Editor editor(m_folder);
        editor.answer(recover);
        editor.launch();
        QCOMPARE(editor.design(), design);
        QVERIFY(hasErrors(editor.workspace().document.breaches()));
    }

    void anUnreadableFileIsExplainedAndKept()
    {
        const QString path = m_scratch->write("recovery/torn.formation.json", "{\"format\": ");
        Editor editor(m_folder);
        editor.answer(later);
        editor.launch();
        QVERIFY(editor.lastMessage().contains(u"cannot be read"));
        QVERIFY(editor.lastMessage().contains(QDir::toNativeSeparators(path) +
                                              QStringLiteral(": line 1, column 12")));
        QVERIFY(editor.window().close());
        QCOMPARE(Files::read(path), QByteArray("{\"format\": "));
    }

    void aFailureIsToldOnce()
    {
        m_scratch->write("recovery", "a file where the folder should be");
        Editor editor(m_folder);
        editor.launch(savedDesign());
        placeShip(editor);
        QVERIFY(eventually([&] { return noticeText(editor, "notice.recovery").contains(u"save often"); }));
        clickNotice(editor, "notice.recovery", "Close");

        // A second keeper with the same trouble shows when the next attempt has been made.
        editor.trigger("wing.mirror");
        Document& document = editor.workspace().document;
        const RecoveryKeeper witness(document, m_folder.path);
        bool hasFailedToo = false;
        connect(&witness, &RecoveryKeeper::failed, &witness, [&] { hasFailedToo = true; });
        editor.trigger("wing.mirror");
        QVERIFY(eventually([&] { return hasFailedToo; }));

        QVERIFY(QFile::remove(m_folder.path));
        editor.trigger("wing.mirror");
        QVERIFY(comesToKeep(editor.design()));
        QCOMPARE(noticeText(editor, "notice.recovery"), QString());
    }
};

ECHELON_SUITE(RecoveryTest)

} // namespace echelon::test

#include "recovery_test.moc"
