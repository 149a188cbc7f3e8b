#include "core/bridge/bridge.h"
#include "core/io/files.h"
#include "tests/game/fixtures.h"
#include "tests/support/cli.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"

#include <QFileInfo>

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
                        "enable Echelon Bridge");
        QVERIFY(Bridge::isInstalled(game.install()));
    }

    void exportReplacesOnlyWhatTheDesignHasSeen()
    {
        const TestGame game;
        const QString file = game.path("d.json");
        const auto saveWith = [&](const char* ship) {
            return game.addSave("Ida", campaignXml({.members = memberXml("a") + memberXml("b"),
                                                    .persistentData = wingsXml(ship)}));
        };
        const auto moveShip = [&](int col) {
            Design design = loadDesign(file).design;
            design.wings[0].slots = {named({0, col}, "b")};
            saveDesign(design, file);
        };
        QCOMPARE(runCli("import {} -o {}", {saveWith("b"), file}).exitCode, 0);
        moveShip(1);
        QCOMPARE(runCli("export {} --game {}", {file, game.root()}).exitCode, 0);

        saveWith("a");
        const QByteArray sent = Files::read(game.path("saves/common/echelon/config.json.data"));
        for (const char* call : {"export {} --game {}", "export {} --to {}"}) {
            const CliResult result = runCli(call, {file, game.root()});
            QCOMPARE(result.exitCode, 1);
            VERIFY_CONTAINS(result.err, "--replace");
        }
        QCOMPARE(Files::read(game.path("saves/common/echelon/config.json.data")), sent);
        QCOMPARE(runCli("export {} --to {} --replace", {file, game.root()}).exitCode, 0);
        moveShip(2);
        QCOMPARE(runCli("export {} --game {}", {file, game.root()}).exitCode, 0);
    }

    void exportAsksWhichCampaign()
    {
        const TestGame game;
        game.addSave("Ida", campaignXml());
        const QString save = game.addSave("Zoe", campaignXml({.playerId = "p_2"}));
        saveDesign({}, game.path("d.json"));
        VERIFY_CONTAINS(runCli("export {} --game {}", {game.path("d.json"), game.root()}).err, "--campaign");
        QCOMPARE(
            runCli("export {} --game {} --campaign {}", {game.path("d.json"), game.root(), save}).exitCode,
            0);
        VERIFY_CONTAINS(Files::readText(game.path("saves/common/echelon/config.json.data")), "p_2");
    }

    void importKeepsADesignThatHasWings()
    {
        const TestGame game;
        const QStringList paths{game.addSave("Ida", campaignXml()), game.path("d.json")};
        Design design = fleetOf(1);
        design.wings[3].slots = {named({0, 0}, "a")};
        saveDesign(design, paths[1]);
        QCOMPARE(runCli("import {} -o {}", paths).exitCode, 1);
        QCOMPARE(loadDesign(paths[1]).design, design);
        QCOMPARE(runCli("import {} -o {} --replace", paths).exitCode, 0);
        QCOMPARE(runCli("import {} -o {}", paths).exitCode, 0);
        design = loadDesign(paths[1]).design;
        design.fleet[0].chosenRole = CombatRole::Phase;
        saveDesign(design, paths[1]);
        QCOMPARE(runCli("import {} -o {}", paths).exitCode, 1);
        game.write("d.json", "{\"wings\": [");
        QCOMPARE(runCli("import {} -o {}", paths).exitCode, 1);
    }

    void aRefreshWithoutTheGameKeepsFightersAndShipsAddedByHand()
    {
        const TestGame game;
        const QString save = game.addSave(
            "Ida", campaignXml({.members = memberXml("a", "skiff", "<wng><st>gnat_wing</st></wng>")}));
        const QString file = game.path("d.json");
        QCOMPARE(runCli("import {} -o {} --game {}", {save, file, game.root()}).exitCode, 0);
        Design design = loadDesign(file).design;
        design.fleet.push_back({.id = "planned", .deployed = false});
        saveDesign(design, file);
        QCOMPARE(runCli("import {} -o {} --layout {}", {save, file, file}).exitCode, 0);
        QCOMPARE(design.fleet[0].fighterWings.at(0).count, 5);
        QCOMPARE(loadDesign(file).design.fleet, design.fleet);
    }

    void aFileWithoutOriginsGetsThemFromItsIds()
    {
        const Scratch folder;
        const auto origins = [&](const QByteArray& campaign) {
            std::vector<ShipOrigin> found;
            const QString file =
                folder.write("d.json", "{format:echelon, version:1, fleet:[{id:'9c-1', size:FRIGATE},"
                                       "{id:'ship-1', size:FRIGATE}], " +
                                           campaign + '}');
            for (const ShipSpec& ship : loadDesign(file).design.fleet)
                found.push_back(ship.origin);
            return found;
        };
        QCOMPARE(origins("campaign:{playerId:p_1}"),
                 (std::vector{ShipOrigin::Campaign, ShipOrigin::AddedByHand}));
        QCOMPARE(origins(""), (std::vector{ShipOrigin::AddedByHand, ShipOrigin::AddedByHand}));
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

        const QString rival = game.path("saves/s/campaign.zip");
        VERIFY_CONTAINS(runCli("import {} -o {}", {game.path("saves/other"), rival}).err,
                        "is part of the save");
        QVERIFY(!QFileInfo::exists(rival));

        const QStringList exportThere{dataPath("designs/patrol.formation.json"), game.path("saves/s")};
        VERIFY_CONTAINS(runCli("export {} --to {}", exportThere).err, "is part of the save");
        QVERIFY(QDir(game.path("saves/s")).isEmpty(QDir::Dirs | QDir::NoDotAndDotDot));
    }
};

ECHELON_SUITE(GameCommandsTest)

} // namespace echelon::test

#include "commands_test.moc"
