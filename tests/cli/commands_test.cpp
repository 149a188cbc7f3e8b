#include "core/io/design_file.h"
#include "core/io/files.h"
#include "tests/support/cli.h"
#include "tests/support/designs.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QFileInfo>
#include <QJsonArray>

namespace echelon::test {

class CommandsTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;
    const QString m_patrol = dataPath("designs/patrol.formation.json");

    QString saved(const Design& design) const
    {
        QString path = m_scratch.path("Flotte ü 舰队.formation.json");
        saveDesign(design, path);
        return path;
    }

private Q_SLOTS:
    void aWrongCallExitsWithTwo()
    {
        for (const char* call :
             {"", "frobnicate", "validate", "validate {} --nonsense", "export {}", "simulate {}",
              "simulate {} --switch 1:10", "simulate {} --switch 1:2 --scenario turn",
              "simulate {} --switch 1:2 --seconds nan", "simulate {} --switch 1:2 --seed -1",
              "simulate {} --scenario picnic", "orders {} --rules mine"}) {
            const CliResult result = runCli(call, {m_patrol});
            QVERIFY2(result.exitCode == 2 && result.out.isEmpty() && !result.err.isEmpty(), call);
        }
    }

    void badInputExitsWithOneAndNamesTheFile()
    {
        const QString path = m_scratch.write("cut.json", Files::read(m_patrol).left(700));
        for (const char* call :
             {"validate {}", "orders {}", "simulate {} --switch 1:2", "export {} --to {}"}) {
            const CliResult result = runCli(call, {path, m_scratch.path("out")});
            QVERIFY2(result.exitCode == 1 && result.out.isEmpty() &&
                         result.err.contains(QDir::toNativeSeparators(path) + QStringLiteral(": line ")),
                     call);
        }
    }

    void errorsFailValidationAndBlockExport()
    {
        Design design = fleetOf(1);
        design.wings[1].slots = {named({0, 0}, "a"), named({0, 1}, "a"), named({0, 2}, "sold")};
        const CliResult result = runCli("validate {} --json", {saved(design)});
        QCOMPARE(result.exitCode, 1);
        QCOMPARE(result.json()[u"errors"][0][u"place"].toString(), u"wing 2, B1");
        QVERIFY(result.json()[u"warnings"][0][u"message"].toString().contains(u"sold"));
        QCOMPARE(runCli("export {} --to {}", {saved(design), m_scratch.path("refused")}).exitCode, 1);
        QVERIFY(!QFileInfo::exists(m_scratch.path("refused")));
    }

    void exportSpeaksTheModsTerms()
    {
        Design design = fleetOf(2);
        design.spacing = {700, 900};
        design.activeWing = 8;
        design.wings[8].slots = {named({1, 2}, "a", Tightness::Lock), anyOf({6, 5}, HullSize::Capital)};
        design.escortGroups = {{"flag", {escort("b", EscortRole::Brawler)}}};
        const QString settingsPath =
            m_scratch.write("game/saves/common/LunaSettings/deep_formations.json.data",
                            R"({"formation_enabled": false, "other": 5})");
        QCOMPARE(runCli("export {} --to {}", {saved(design), m_scratch.path("game")}).exitCode, 0);

        const auto config = QJsonDocument::fromJson(
            Files::read(m_scratch.path("game/saves/common/echelon/config.json.data")));
        const QJsonValue grid = config[u"wings"][8][u"grid"];
        QCOMPARE(config[u"activeWing"].toInt(), 8);
        QCOMPARE(grid[1][2][u"shipId"].toString(), u"a");
        QCOMPARE(grid[1][2][u"tightness"].toInt(), 3);
        QCOMPARE(grid[6][5][u"shipClass"].toString(), u"CAPITAL_SHIP");
        QCOMPARE(config[u"escortGroups"][0][u"slots"].toArray().size(), 6);
        QCOMPARE(config[u"escortGroups"][0][u"slots"][0][u"role"].toString(), u"BRAWLER");
        QCOMPARE(QJsonDocument::fromJson(Files::read(settingsPath)),
                 QJsonDocument::fromJson(R"({"formation_col_spacing": 700, "formation_row_spacing": 900,)"
                                         R"("formation_enabled": false, "other": 5})"));
    }

    void aRunTooShortToFormSaysNull()
    {
        QVERIFY(runCli("simulate {} --switch 1:2 --seconds 5 --json", {m_patrol})
                    .json()[u"formedSeconds"]
                    .isNull());
    }

    void anEmptyWingIsNoPerfectDrill()
    {
        const CliResult result = runCli("simulate {} --switch 1:7", {m_patrol});
        QCOMPARE(result.exitCode, 1);
        QVERIFY(result.err.contains(u"wing 7 is empty"));
    }

    void measureAndSimulateFlyTheSameScenarios()
    {
        Design design = fleetOf(1);
        design.wings[0].slots = {named({2, 3}, "a")};
        design.scenarios = {{.name = "picnic", .seconds = 2}};
        const QString path = saved(design);
        const CliResult measured = runCli("measure {} --scenario picnic --json", {path});
        QCOMPARE(measured.json()[u"ships"][0][u"distance"].toArray().size(), 1 + 2 * 4);
        QCOMPARE(runCli("simulate {} --scenario picnic --json", {path}).json()[u"seconds"].toInt(), 2);

        const CliResult unknown = runCli("measure {} --scenario parade", {path});
        QCOMPARE(unknown.exitCode, 2);
        QVERIFY(unknown.err.contains(u"picnic"));
    }

    void aTrackKeepsNamesAsText()
    {
        Design design = fleetOf(1);
        design.ship("a")->name = "=1+1, \"Sum\"";
        design.wings[0].slots = {named({2, 3}, "a")};
        const QString track = m_scratch.path("track.csv");
        QCOMPARE(
            runCli("simulate {} --scenario cruise --seconds 1 --track {}", {saved(design), track}).exitCode,
            0);
        const QByteArrayList rows = Files::read(track).trimmed().split('\n');
        QCOMPARE(rows.size(), 1 + 2 * 5);
        QVERIFY2(rows[2].startsWith("0.00,a,\"'=1+1, \"\"Sum\"\"\",friendly,0.0,1500.0,"),
                 rows[2].constData());
    }

    void aTrackNeverOverwritesTheDesign()
    {
        const QString path = saved(fleetOf(1));
        QCOMPARE(runCli("simulate {} --scenario cruise --track {}", {path, path}).exitCode, 2);
        QCOMPARE(loadDesign(path).design, fleetOf(1));
    }
};

ECHELON_SUITE(CommandsTest)

} // namespace echelon::test

#include "commands_test.moc"
