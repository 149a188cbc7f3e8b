#include "core/bridge/bridge.h"
#include "core/io/files.h"
#include "tests/game/fixtures.h"
#include "tests/support/cli.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"

#include <nlohmann/json.hpp>

namespace echelon::test {

class GameCommandsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void catalogListsHullsAndWeapons()
    {
        TestGame game;
        game.addMod("m");
        game.write("mods/m/data/hulls/skins/s.skin", "{skinHullId:swift, baseHullId:skiff, maxSpeed:150}");
        const auto json =
            nlohmann::json::parse(runCli("catalog --game {} --json", {game.root()}).out.toStdString());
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
        VERIFY_CONTAINS(runCli("catalog --mod {}", {game.path("mods/m")}).err,
                        "its base \"skiff\" is missing");
        QCOMPARE(runCli("catalog --mod {}", {game.path("data")}).exitCode, 1);
        QCOMPARE(runCli("catalog").exitCode, 2);
    }

    void importsEditsAndSends()
    {
        const TestGame game;
        game.addSave("é", campaignXml({.members = memberXml("a") + memberXml("b")}));
        Design layout = fleetOf(0);
        layout.fleet.push_back({.id = "mine", .size = HullSize::Destroyer});
        layout.wings[0].slots = {named({0, 0}, "mine")};
        saveDesign(layout, game.path("d.json"));
        QCOMPARE(runCli("export {} --game {}", {game.path("d.json"), game.root()}).exitCode, 1);
        QCOMPARE(runCli("export {} --to {}", {game.path("d.json"), game.path("out")}).exitCode, 0);
        QCOMPARE(runCli("export {}", {game.path("d.json")}).exitCode, 2);
        QVERIFY(!Bridge::isInstalled(game.install()));

        QCOMPARE(runCli("import {} --game {} --layout {} -o {}",
                        {game.path("saves/é"), game.root(), game.path("d.json"), game.path("d.json")})
                     .exitCode,
                 0);
        QCOMPARE(loadDesign(game.path("d.json")).design.wings[0].slots, std::vector{named({0, 0}, "b")});
        VERIFY_CONTAINS(runCli("export {} --game {}", {game.path("d.json"), game.root()}).err,
                        "Enable Echelon Bridge");
        QVERIFY(Bridge::isInstalled(game.install()));
    }

    void importsWithoutAGame()
    {
        const TestGame game;
        game.addSave("s", campaignXml());
        game.write("saves/common/LunaSettings/deep_formations.json.data", "{formation_col_spacing:700}");
        QCOMPARE(runCli("import {} -o {}", {game.path("saves/s/campaign.xml"), game.path("d.json")}).exitCode,
                 0);
        const Design design = loadDesign(game.path("d.json")).design;
        QVERIFY(design.fleet.at(0).standIn);
        QCOMPARE(design.spacing.column, 700);
    }

    void neverWritesToASave()
    {
        const TestGame game;
        game.addSave("s", campaignXml());
        VERIFY_CONTAINS(
            runCli("import {} -o {}", {game.path("saves/s"), game.path("saves/s/../s/campaign.xml")}).err,
            "is part of the save");
        QCOMPARE(
            runCli("import {} -o {}", {game.path("saves/s"), game.path("saves/s/descriptor.xml")}).exitCode,
            1);
        game.addSave("other", campaignXml());
        const QString save = game.path("saves/s/campaign.xml");
        VERIFY_CONTAINS(runCli("import {} -o {}", {game.path("saves/other"), save}).err,
                        "is part of the save");
        VERIFY_CONTAINS(
            runCli("simulate {} --switch 1:2 --track {}", {dataPath("designs/patrol.formation.json"), save})
                .err,
            "is part of the save");
        QCOMPARE(Files::read(save), campaignXml());
    }
};

ECHELON_SUITE(GameCommandsTest)

} // namespace echelon::test

#include "commands_test.moc"
