#include "core/bridge/send_history.h"
#include "core/io/design_file.h"
#include "core/io/files.h"
#include "tests/game/fixtures.h"
#include "tests/support/cli.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QScopeGuard>

#include <thread>

#ifdef Q_OS_UNIX
#include <unistd.h>
#endif

namespace echelon::test {

class FileAccessTest : public QObject {
    Q_OBJECT

    /// A file in use, as Java opens one: others may read and write it, but on Windows not replace it.
    static std::unique_ptr<QFile> hold(const QString& path)
    {
        auto file = std::make_unique<QFile>(path);
        file->open(QIODevice::ReadOnly);
        return file;
    }

private Q_SLOTS:
    void anExportWaitsForTheGameToLetGo()
    {
        const Scratch scratch;
        saveDesign(fleetOf(1), scratch.path("design.json"));
        const QString config = scratch.write("game/saves/common/echelon/config.json.data", "{}");
        const std::jthread game([held = hold(config)] {
            std::this_thread::sleep_for(std::chrono::seconds(2));
            held->close();
        });
        const CliResult result =
            runCli("export {} --to {}", {scratch.path("design.json"), scratch.path("game")});
        QCOMPARE(result.err, QString());
        QVERIFY(Files::read(config).contains("revision"));
        VERIFY_CONTAINS(result.out, qUtf8Printable(QDir::toNativeSeparators(config) + u'\n'));
    }

    void aFileThatStaysHeldIsKeptAndTheMessageSaysWhy()
    {
#ifndef Q_OS_WIN
        QSKIP("Only on Windows can a program hold a file.");
#endif
        const Scratch scratch;
        const QString path = scratch.write("config", "old");
        const auto held = hold(path);
        VERIFY_CONTAINS(errorOf([&] { Files::write(path, "new"); }),
                        "Close the program that has this file open");
        QCOMPARE(Files::read(path), QByteArray("old"));
        QCOMPARE(QDir(scratch.root()).entryList(QDir::Files).size(), 1);
    }

    void theGameCanSaveWhileItsSaveIsRead_data()
    {
        QTest::addColumn<QString>("name");
        QTest::newRow("plain") << QStringLiteral("campaign.xml");
        QTest::newRow("zipped") << QStringLiteral("campaign.zip");
    }

    void theGameCanSaveWhileItsSaveIsRead()
    {
        QFETCH(QString, name);
        const Scratch scratch;
        scratch.write("campaign.xml", campaignXml());
        writeZip(scratch.path("campaign.zip"), campaignXml());
        const QString save = QDir(scratch.root()).filePath(name);
        const QString backup = save + QStringLiteral(".bak");

        bool hasSaved = false;
        readSave(save, {.report = [&](double) {
                     if (hasSaved || !QFile(save).open(QIODevice::Append))
                         return;
                     // QFile::rename() would fall back on copying.
                     hasSaved = QDir().rename(save, backup) && QFile::remove(backup);
                 }});
        QVERIFY(hasSaved);
    }

    void aForbiddenFolderGetsAdvice()
    {
        const Scratch scratch;
        const auto readOnly = QFile::ReadOwner | QFile::ExeOwner | QFile::ReadGroup | QFile::ExeGroup |
                              QFile::ReadOther | QFile::ExeOther;
        QVERIFY(QDir().mkdir(scratch.path("game"), readOnly));
#ifdef Q_OS_UNIX
        // No permission binds root.
        QFile::setPermissions(scratch.root(), readOnly | QFile::WriteOwner);
        const uid_t self = geteuid();
        QVERIFY(self != 0 || seteuid(65534) == 0);
        const auto restore = qScopeGuard([&] { QCOMPARE(seteuid(self), 0); });
#endif
        VERIFY_CONTAINS(errorOf([&] { Files::write(scratch.path("game/design.json"), "{}"); }),
                        "Choose another folder");
        VERIFY_CONTAINS(
            errorOf([&] { Files::makeFolderFor(scratch.path("game/mods/bridge/file")); }),
            qUtf8Printable(QDir::toNativeSeparators(scratch.path("game")) +
                           QStringLiteral(": no folder can be created in this one. Choose another")));
    }

    void otherFailuresGetNoAdviceOnPermissions()
    {
        const Scratch scratch;
        scratch.write("file", {});
        for (const QString& message : {errorOf([&] { Files::write(scratch.path("gone/design.json"), "{}"); }),
                                       errorOf([&] { Files::makeFolderFor(scratch.path("file/a/b")); })})
            QVERIFY2(message.contains(u"cannot be") && !message.contains(u"Choose"), qPrintable(message));
    }

    void longAndForeignPathsWork()
    {
        const Scratch scratch;
        const QByteArray folder = QByteArray("Zoë’s 舰队 of many letters/").repeated(14);
        writeZip(scratch.path("campaign.zip"), campaignXml());
        const QString design = scratch.path((folder + "编队.formation.json").constData());
        QVERIFY(design.size() > 300);
        for (const QString& save : {scratch.write((folder + "campaign.xml").constData(), campaignXml()),
                                    scratch.write((folder + "campaign.zip").constData(),
                                                  Files::read(scratch.path("campaign.zip")))}) {
            QFile::remove(design);
            const CliResult result = runCli("import {} -o {}", {save, design});
            VERIFY_CONTAINS(result.out, qUtf8Printable(QDir::toNativeSeparators(design)));
            QCOMPARE(loadDesign(design).design.fleet.size(), 1U);
        }
        // Beside the save's folder, in which nothing may be made.
        const QByteArray game = folder.chopped(1) + " game/";
        QCOMPARE(runCli("export {} --to {}", {design, scratch.path(game.constData())}).exitCode, 0);
        QVERIFY(QFile::exists(scratch.path((game + "saves/common/echelon/config.json.data").constData())));
    }

    void namesThatDifferInCaseAreOneFile()
    {
#ifndef Q_OS_WIN
        QSKIP("Here they are two files.");
#endif
        const Scratch scratch;
        saveDesign(fleetOf(1), scratch.path("Fleet.json"));
        VERIFY_CONTAINS(runCli("simulate {} --switch 1:2 --track {}",
                               {scratch.path("Fleet.json"), scratch.path("FLEET.JSON")})
                            .err,
                        "would overwrite the design");
        QCOMPARE(senderOfFile(scratch.path("FLEET.JSON")), senderOfFile(scratch.path("Fleet.json")));
        scratch.write("campaign.xml", campaignXml());
        VERIFY_CONTAINS(errorOf([&] { Files::write(scratch.path("Campaign.XML"), "{}"); }),
                        "never writes to");
    }
};

ECHELON_SUITE(FileAccessTest)

} // namespace echelon::test

#include "file_access_test.moc"
