#include "core/game/bridge.h"
#include "core/io/files.h"
#include "tests/game/fixtures.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"

#include <QProcess>

#include <nlohmann/json.hpp>

namespace echelon::test {

class GameCommandsTest : public QObject {
    Q_OBJECT

    struct Outcome {
        int exitCode = 0;
        QByteArray output;
        QString messages;
    };

    static Outcome run(const Scratch& folder, const char* arguments)
    {
        QProcess process;
        process.setWorkingDirectory(folder.root());
        process.start(QStringLiteral(ECHELON_CLI), QString::fromUtf8(arguments).split(u' '));
        process.waitForFinished(-1);
        return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
                process.readAllStandardOutput(), QString::fromUtf8(process.readAllStandardError())};
    }

private Q_SLOTS:
    void catalogListsHullsAndWeapons()
    {
        TestGame game;
        game.addMod("m");
        game.write("mods/m/data/hulls/skins/s.skin", "{skinHullId:swift, baseHullId:skiff, maxSpeed:150}");
        const auto json = nlohmann::json::parse(run(game, "catalog --game . --json").output.toStdString());
        QCOMPARE(json["hulls"][1].dump(),
                 nlohmann::json::parse(R"({"mod":"m", "id":"swift", "name":"Skiff", "size":"DESTROYER",
            "collisionRadius":120.5, "maxSpeed":150, "acceleration":60, "deceleration":40, "maxTurnRate":30,
            "turnAcceleration":20, "mass":350, "fighterBays":2})")
                     .dump());
        QCOMPARE(
            json["weapons"][1].dump(),
            nlohmann::json::parse(
                R"({"mod":"core", "id":"flak", "type":"BALLISTIC", "range":400, "ammo":null, "pd":true})")
                .dump());
        VERIFY_CONTAINS(run(game, "catalog --mod mods/m").messages, "its base \"skiff\" is missing");
        QCOMPARE(run(game, "catalog --mod data").exitCode, 1);
        QCOMPARE(run(game, "catalog").exitCode, 2);
    }

    void importsEditsAndSends()
    {
        const TestGame game;
        game.addSave("é", campaignXml({.members = memberXml("a") + memberXml("b")}));
        Design layout = fleetOf(0);
        layout.fleet.push_back({.id = "mine", .size = HullSize::Destroyer});
        layout.wings[0].slots = {named({0, 0}, "mine")};
        saveDesign(layout, game.path("d.json"));
        QCOMPARE(run(game, "export d.json --game .").exitCode, 1);
        QCOMPARE(run(game, "export d.json --to out").exitCode, 0);
        QCOMPARE(run(game, "export d.json").exitCode, 2);
        QVERIFY(!Bridge::isInstalled(game.install()));

        QCOMPARE(run(game, "import saves/é --game . --layout d.json -o d.json").exitCode, 0);
        QCOMPARE(loadDesign(game.path("d.json")).design.wings[0].slots, std::vector{named({0, 0}, "b")});
        VERIFY_CONTAINS(run(game, "export d.json --game .").messages, "Enable Echelon Bridge");
        QVERIFY(Bridge::isInstalled(game.install()));
    }

    void importsWithoutAGame()
    {
        const TestGame game;
        game.addSave("s", campaignXml());
        game.write("saves/common/LunaSettings/deep_formations.json.data", "{formation_col_spacing:700}");
        QCOMPARE(run(game, "import saves/s/campaign.xml -o d.json").exitCode, 0);
        const Design design = loadDesign(game.path("d.json")).design;
        QVERIFY(design.fleet.at(0).standIn);
        QCOMPARE(design.spacing.column, 700);
    }

    void neverWritesToASave()
    {
        const TestGame game;
        game.addSave("s", campaignXml());
        VERIFY_CONTAINS(run(game, "import saves/s -o saves/s/../s/campaign.xml").messages,
                        "is part of the save");
        QCOMPARE(run(game, "import saves/s -o saves/s/descriptor.xml").exitCode, 1);
        QCOMPARE(Files::read(game.path("saves/s/campaign.xml")), campaignXml());
    }
};

ECHELON_SUITE(GameCommandsTest)

} // namespace echelon::test

#include "commands_test.moc"
