#include "core/bridge/bridge.h"
#include "core/bridge/bridge_status.h"
#include "core/bridge/config_export.h"
#include "core/io/files.h"
#include "tests/game/fixtures.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"

#include <QDirIterator>

namespace echelon::test {

class BridgeTest : public QObject {
    Q_OBJECT

    static constexpr auto settingsFile = "saves/common/LunaSettings/deep_formations.json.data";

    static Design naming(const ShipId& ship, const std::string& playerId = {})
    {
        Design design = fleetOf(2);
        design.wings[0].slots = {named({0, 0}, ship)};
        design.campaign.playerId = playerId;
        return design;
    }

    /// By relative path. Folders count too.
    static QMap<QString, QByteArray> contents(const Scratch& scratch)
    {
        QMap<QString, QByteArray> all;
        QDirIterator entries(scratch.root(), QDir::AllEntries | QDir::NoDotAndDotDot,
                             QDirIterator::Subdirectories);
        while (entries.hasNext()) {
            const QFileInfo entry = entries.nextFileInfo();
            all[entry.filePath().sliced(scratch.root().size())] =
                entry.isFile() ? Files::read(entry.filePath()) : "";
        }
        return all;
    }

    static QString refusal(const Design& design, const TestGame& game)
    {
        return errorOf([&] { Bridge::send(design, game.install()); });
    }

private Q_SLOTS:
    void keepsOtherSettingsAndABackup()
    {
        const TestGame game;
        const QByteArray old = R"({"formation_row_spacing":400,"other":"é"})";
        const QString path = game.write(settingsFile, old);
        Bridge::send(naming("a"), game.install());
        Bridge::send(naming("b"), game.install());
        QCOMPARE(Files::read(BridgePaths::backupOf(path)), old);
        VERIFY_CONTAINS(Files::readText(path), R"("other": "\u00e9")");
        VERIFY_CONTAINS(Files::readText(path), R"("formation_row_spacing": 1500)");
        VERIFY_CONTAINS(Files::readText(BridgePaths::backupOf(BridgePaths(game.install()).config)),
                        R"("shipId": "a")");
    }

    void saysWhatIsLeftForThePlayer()
    {
        TestGame game;
        Design design = naming("a");
        const auto steps = [&] { return Bridge::send(design, game.install()).stepsLeft.join(u' '); };
        VERIFY_CONTAINS(steps(), "Enable Echelon Bridge");
        game.write("mods/enabled_mods.json", "{enabledMods:[deep_formations, echelon_bridge]}");
        QCOMPARE(steps(), QString());
        design.spacing.row = 800;
        VERIFY_CONTAINS(steps(), "Restart the game for the new spacing");
        game.write(settingsFile, "{formation_enabled:false}");
        VERIFY_CONTAINS(steps(), "Turn formations on");
    }

    void refusesShipsOfAnotherCampaign()
    {
        const TestGame game;
        game.addSave("new", campaignXml({.playerId = "p_1"}), "2021-01-01 00:00:00.0 UTC");
        game.addSave("old", campaignXml({.playerId = "p_2"}), "2020-01-01 00:00:00.0 UTC");
        const auto before = contents(game);
        VERIFY_CONTAINS(refusal(naming("a", "p_3"), game), "from no campaign saved here");
        VERIFY_CONTAINS(refusal(naming("b"), game), "from no campaign saved here");
        QCOMPARE(contents(game), before);
        QCOMPARE(refusal(naming("a", "p_2"), game), QString());
        QCOMPARE(refusal(naming("a"), game), QString());

        game.write("saves/common/echelon/status.json.data", "{playerId:p_1, config:{}}");
        VERIFY_CONTAINS(refusal(naming("a", "p_2"), game), "not from the campaign last played");
    }

    void sendsClassesToAnyCampaign()
    {
        const TestGame game;
        game.addSave("save", campaignXml());
        Design design = naming("a", "p_3");
        design.wings[0].slots = {anyOf({0, 0}, HullSize::Frigate)};
        QCOMPARE(refusal(design, game), QString());
        QVERIFY(!Files::read(BridgePaths(game.install()).config).contains("playerId"));
    }

    void writesNothingIfTheDesignOrTheSettingsAreBroken()
    {
        const TestGame game;
        game.write(settingsFile, "{cut");
        const auto before = contents(game);
        Design crashing = fleetOf(0);
        crashing.escortGroups = {{"flag", {{{.shipClass = HullSize::Frigate}}}}};
        VERIFY_CONTAINS(refusal(crashing, game), "escort");
        VERIFY_CONTAINS(refusal(naming("a"), game), "deep_formations.json.data: line 1");
        QCOMPARE(contents(game), before);
    }

    void removingLeavesAllElseAsItWas()
    {
        TestGame game;
        game.addMod("other");
        game.addSave("save", campaignXml());
        game.write(settingsFile, "{\n  \"formation_col_spacing\": 1500,\n  \"formation_enabled\": true,\n"
                                 "  \"formation_row_spacing\": 1500\n}\n");
        const auto before = contents(game);
        Bridge::send(naming("a"), game.install());
        Bridge::send(naming("a"), game.install());
        QVERIFY(Bridge::isInstalled(game.install()));
        QCOMPARE(readBridgeStatus(game.install()).delivery, Delivery::Waiting);

        Bridge::remove(game.install());
        QVERIFY(!Bridge::isInstalled(game.install()));
        QCOMPARE(readBridgeStatus(game.install()).delivery, Delivery::NothingSent);
        QCOMPARE(contents(game), before);
    }

    void exportsTheSameBytesAndKeepsNamesOutOfTheCode()
    {
        Design design = naming("\"); System.exit(0); /*../é");
        design.fleet[0].name = "../../name";
        const Scratch first;
        const Scratch second;
        const QStringList paths = exportConfig(design, first.root());
        exportConfig(design, second.root());
        QCOMPARE(contents(first), contents(second));
        QCOMPARE(paths.size(), 4);
        QCOMPARE(Files::read(paths.last()),
                 Files::read(QStringLiteral(":/bridge/data/scripts/EchelonBridge.java")));
    }
};

ECHELON_SUITE(BridgeTest)

} // namespace echelon::test

#include "bridge_test.moc"
