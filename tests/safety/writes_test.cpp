#include "core/bridge/bridge.h"
#include "core/io/design_file.h"
#include "core/io/files.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QDirIterator>
#include <QElapsedTimer>
#include <QProcess>
#include <QRegularExpression>

#include <random>
#include <thread>

namespace echelon::test {
namespace {

/// By path.
using FolderContents = QMap<QString, QByteArray>;

FolderContents contentsOf(const QString& folder)
{
    FolderContents contents;
    for (QDirIterator files(folder, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
         files.hasNext();) {
        const QString path = files.next();
        contents[path] = Files::read(path);
    }
    return contents;
}

/// Puts back the files of `start`, removes the others of `known`, and leaves any litter where it is.
void rewindTo(const FolderContents& start, const QStringList& known)
{
    for (const QString& path : known) {
        QFile file(path);
        file.remove();
        if (start.contains(path) && file.open(QIODevice::WriteOnly))
            file.write(start[path]);
    }
}

/// What endless_writer printed before it was killed, `delay` after it began to write.
QByteArray killWriterAfter(std::chrono::microseconds delay, const QStringList& arguments)
{
    QProcess writer;
    writer.start(QString::fromUtf8(ECHELON_ENDLESS_WRITER), arguments);
    writer.waitForReadyRead(-1);
    std::this_thread::sleep_for(delay);
    writer.kill();
    writer.waitForFinished(-1);
    return writer.exitStatus() == QProcess::CrashExit ? writer.readAllStandardOutput() : QByteArray();
}

/// Of the kills that landed inside a write.
struct KillOutcomes {
    int leftOld = 0; ///< Some file that the write changes had not been replaced yet.
    int leftNew = 0; ///< Some file had, by this write or by one before it.

    bool areBothSeen() const { return leftOld > 0 && leftNew > 0; }
};

/// Gives the first file that is neither as it was `before` the write nor as it is `after`.
QString tornFile(const FolderContents& found, const FolderContents& before, const FolderContents& after)
{
    for (const QString& path : after.keys()) {
        const bool isWhole = found.contains(path) ? found[path] == after[path] ||
                                                        (before.contains(path) && found[path] == before[path])
                                                  : !before.contains(path);
        if (!isWhole)
            return path;
    }
    return {};
}

void tally(KillOutcomes& outcomes, const FolderContents& found, const FolderContents& before,
           const FolderContents& after, bool hasWrittenBefore)
{
    bool hasOld = false;
    bool hasNew = hasWrittenBefore;
    for (const QString& path : after.keys()) {
        if (before[path] != after[path])
            (found[path] == after[path] ? hasNew : hasOld) = true;
    }
    outcomes.leftOld += hasOld ? 1 : 0;
    outcomes.leftNew += hasNew ? 1 : 0;
}

} // namespace

class WritesTest : public QObject {
    Q_OBJECT

    using Write = std::function<void(const Design&)>;

    std::optional<Scratch> m_scratch;
    std::array<Design, 2> m_designs;

    QStringList writerArguments(const char* verb, const QString& target) const
    {
        return {QLatin1String(verb), target, m_scratch->path("first.json"), m_scratch->path("second.json")};
    }

    /// Kills the writer again and again, each time starting from what the folder "out" holds now.
    void killRepeatedly(const QStringList& arguments, const Write& write) const
    {
        constexpr int usualKills = 100;
        // A busy machine can bunch the moments together. Then it takes more of them to see both outcomes.
        constexpr int mostKills = 3000;
        constexpr qint64 longestDelay = 400'000; // µs

        // What the folder holds after 0, 1, 2 and 3 writes. From there on the last two alternate.
        const QString folder = m_scratch->path("out");
        std::vector stages{contentsOf(folder)};
        const auto stage = [&](qsizetype writes) -> const FolderContents& {
            return stages[writes < 2 ? writes : 2 + writes % 2];
        };
        QElapsedTimer clock;
        clock.start();
        for (const int turn : {0, 1, 0}) {
            write(m_designs[turn]);
            stages.push_back(contentsOf(folder));
        }
        const qint64 threeWrites = std::clamp<qint64>(clock.nsecsElapsed() / 1000, 1, longestDelay);
        const QStringList known = stages.back().keys();

        std::mt19937 random(7);
        KillOutcomes outcomes;
        int kills = 0;
        for (int midWork = 0; midWork < usualKills || !outcomes.areBothSeen(); ++kills) {
            QVERIFY2(kills < mostKills, "The kills never showed both outcomes");
            rewindTo(stages.front(), known);
            const QByteArray marks =
                killWriterAfter(std::chrono::microseconds(random() % threeWrites), arguments);
            QVERIFY2(!marks.isEmpty(), "The writer failed by itself");

            // The next writer would clear a dead one's lock, but may wait a second to be sure.
            QFile::remove(folder + QStringLiteral("/saves/echelon.lock"));
            const FolderContents found = contentsOf(folder);
            const FolderContents& before = stage(marks.count('>'));
            const FolderContents& after = stage(marks.count('<'));
            QCOMPARE(tornFile(found, before, after), QString());
            checkHarmless(found.keys(), known);
            if (QTest::currentTestFailed())
                return;
            if (marks.endsWith('<')) {
                ++midWork;
                tally(outcomes, found, before, after, marks.contains('>'));
            }
        }
        qInfo("%d kills; inside a write, %d left an old file and %d a new one; %d stray files", kills,
              outcomes.leftOld, outcomes.leftNew,
              static_cast<int>(strayAmong(contentsOf(folder).keys(), known).size()));

        // Litter does not hinder the next write. On Linux a kill seldom leaves any, so here is some.
        rewindTo(stages.front(), known);
        for (const QString& path : known)
            Files::write(path + QStringLiteral(".kXbQzw"), "torn");
        write(m_designs[0]);
        QCOMPARE(tornFile(contentsOf(folder), stages[1], stages[1]), QString());
    }

    static QStringList strayAmong(QStringList found, const QStringList& known)
    {
        found.removeIf([&](const QString& path) { return known.contains(path); });
        return found;
    }

    static void checkHarmless(const QStringList& found, const QStringList& known)
    {
        // The game goes by a file's ending. Six random letters are none that it knows.
        static const QRegularExpression temporaryEnding(QStringLiteral(R"(\.[A-Za-z]{6}$)"));
        for (QString path : strayAmong(found, known))
            QVERIFY2(known.contains(path.remove(temporaryEnding)), qPrintable(path));
        // A mod without its script would keep the game from starting.
        const auto has = [&](QStringView ending) {
            return std::ranges::any_of(found, [&](const QString& path) { return path.endsWith(ending); });
        };
        QVERIFY(!has(u"/mod_info.json") || has(u".java"));
    }

private Q_SLOTS:
    void init()
    {
        m_scratch.emplace();
        m_designs.fill(loadDesign(dataPath("designs/patrol.formation.json")).design);
        m_designs[1].spacing.row += 100;
        m_designs[1].wings[0].slots.pop_back();
        saveDesign(m_designs[0], m_scratch->path("first.json"));
        saveDesign(m_designs[1], m_scratch->path("second.json"));
    }

    void aKilledSaveLeavesTheOldFileOrTheNew()
    {
        const QString path = m_scratch->write("out/design.json", Files::read(m_scratch->path("second.json")));
        killRepeatedly(writerArguments("save", path),
                       [&](const Design& design) { saveDesign(design, path); });
    }

    void aKilledExportLeavesEachFileOldOrNew()
    {
        const QString folder = m_scratch->path("out");
        Bridge::exportTo(m_designs[1], folder);
        // So that the first export has files to create as well as files to replace.
        QVERIFY(QDir(m_scratch->path("out/mods")).removeRecursively());
        killRepeatedly(writerArguments("export", folder),
                       [&](const Design& design) { Bridge::exportTo(design, folder); });
    }

    void aFullDiskLeavesTheOldFile()
    {
#ifndef Q_OS_UNIX
        QSKIP("It takes a Unix shell to limit the size of files.");
#endif
        const QString path = m_scratch->write("out/design.json", "old");
        QProcess writer;
        writer.start(QStringLiteral("sh"),
                     QStringList{QStringLiteral("-c"),
                                 QStringLiteral(R"(trap '' XFSZ; ulimit -f 2; exec "$0" "$@")"),
                                 QString::fromUtf8(ECHELON_ENDLESS_WRITER)} +
                         writerArguments("save", path));
        QVERIFY(writer.waitForFinished(60'000));
        QCOMPARE(writer.readAllStandardOutput(), QByteArray("<"));
        QVERIFY(writer.readAllStandardError().contains("design.json: cannot be written"));
        QCOMPARE(contentsOf(m_scratch->path("out")), (FolderContents{{path, "old"}}));
    }

    void anExportOntoAFullDiskChangesNothingAndSaysWhy_data()
    {
        // Qt buffers a write of under 16 kB, and passes a longer one straight on.
        QTest::addColumn<int>("blocks");
        QTest::newRow("little room") << 2;
        QTest::newRow("room for most of the config") << 40;
    }

    void anExportOntoAFullDiskChangesNothingAndSaysWhy()
    {
        QFETCH(const int, blocks);
#ifndef Q_OS_UNIX
        QSKIP("It takes a Unix shell to limit the size of files.");
#endif
        const QString folder = m_scratch->path("out");
        Bridge::exportTo(m_designs[1], folder);
        const FolderContents before = contentsOf(folder);
        QProcess writer;
        writer.start(QStringLiteral("sh"),
                     QStringList{QStringLiteral("-c"),
                                 QStringLiteral(R"(trap '' XFSZ; ulimit -f %1; exec "$0" "$@")").arg(blocks),
                                 QString::fromUtf8(ECHELON_ENDLESS_WRITER)} +
                         writerArguments("export", folder));
        QVERIFY(writer.waitForFinished(60'000));
        QVERIFY(writer.readAllStandardError().contains("cannot be written: File too large"));
        QCOMPARE(contentsOf(folder), before);
    }
};

ECHELON_SUITE(WritesTest)

} // namespace echelon::test

#include "writes_test.moc"
