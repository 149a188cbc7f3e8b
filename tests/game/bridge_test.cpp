#include "core/bridge/bridge.h"
#include "core/bridge/bridge_paths.h"
#include "core/bridge/bridge_status.h"
#include "core/io/files.h"
#include "core/saves/luna_settings.h"
#include "tests/game/fixtures.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"

#include <QDirIterator>

#include <thread>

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
        Bridge::send(naming("a"), game.install(), {.replace = true});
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
        const auto steps = [&] {
            return Bridge::send(design, game.install(), {.sender = QStringLiteral("d")}).stepsLeft.join(u' ');
        };
        VERIFY_CONTAINS(steps(), "enable Echelon Bridge");
        game.write("mods/enabled_mods.json", "{enabledMods:[deep_formations, echelon_bridge]}");
        QCOMPARE(steps(), QString());
        design.spacing.row = 800;
        VERIFY_CONTAINS(steps(), "Restart the game for the new spacing");
        game.write(settingsFile, "{formation_enabled:false}");
        VERIFY_CONTAINS(steps(), "Turn formations on");
    }

    void aSendIsAddressedToOneCampaign()
    {
        const TestGame game;
        const auto addressee = [&] { return readSentConfig(game.install()).value_or(SentConfig()).playerId; };
        game.addSave("new", campaignXml({.members = memberXml("a") + memberXml("b"), .playerId = "p_1"}));
        game.addSave("old", campaignXml({.playerId = "p_2"}), "2020-01-01 00:00:00.0 UTC");
        const auto before = contents(game);
        VERIFY_CONTAINS(refusal(naming("a", "p_3"), game), "campaign is not saved here");
        VERIFY_CONTAINS(refusal(naming("flag"), game), "from no campaign saved here");
        VERIFY_CONTAINS(refusal(naming("a"), game), "belongs to no campaign");
        VERIFY_CONTAINS(refusal({}, game), "belongs to no campaign");
        QCOMPARE(contents(game), before);

        QCOMPARE(refusal({.campaign = {"p_2"}}, game), QString());
        QCOMPARE(addressee(), "p_2");
        VERIFY_CONTAINS(Bridge::send(naming("b"), game.install()).stepsLeft.join(u' '),
                        "another campaign had not arrived");
        QCOMPARE(addressee(), "p_1");
    }

    void theSpacingIsOneForAllDesigns()
    {
        const TestGame game;
        Design design = game.import(campaignXml()).design;
        const auto send = [&](const char* sender, int row) {
            design.spacing.row = row;
            return errorOf([&] { Bridge::send(design, game.install(), {.sender = QLatin1String(sender)}); });
        };
        QCOMPARE(send("one", 700), QString());
        QCOMPARE(send("one", 800), QString());
        VERIFY_CONTAINS(send("other", 900), "spacing is 1500 by 800");
        QCOMPARE(send("other", 800), QString());
        game.write(settingsFile, "{formation_row_spacing:1200}");
        VERIFY_CONTAINS(send("other", 800), "spacing is 1500 by 1200");
    }

    void aFailedSendLeavesEveryFileAsItWas()
    {
        TestGame game;
        game.write("mods/enabled_mods.json", "{enabledMods:[deep_formations, echelon_bridge]}");
        game.write(settingsFile, "{formation_row_spacing:1500}");
        Design design = naming("a");
        design.spacing.row = 700;
        // The config is written last.
        const QString config = BridgePaths(game.install()).config;
        QVERIFY(QDir().mkpath(config));
        const auto before = contents(game);
        VERIFY_CONTAINS(refusal(design, game), "config.json.data: cannot be written");
        QCOMPARE(contents(game), before);

        QVERIFY(QDir().rmdir(config));
        const QString steps = Bridge::send(design, game.install()).stepsLeft.join(u' ');
        VERIFY_CONTAINS(steps, "Restart the game for the new spacing");
        VERIFY_CONTAINS(steps, "loads the new Echelon Bridge");
    }

    void sendsAtTheSameTimeDoNotMix()
    {
        const TestGame game;
        const GameInstall install = game.install();
        for (int round = 0; round < 5; ++round) {
            std::vector<std::jthread> senders;
            for (const int row : {700, 800, 900}) {
                senders.emplace_back([&, row] {
                    Bridge::send({.spacing = {1000 + round, row}}, install, {.replace = true});
                });
            }
            senders.clear();
            QCOMPARE(LunaSettings(install).spacing(),
                     readSentConfig(install).value_or(SentConfig()).design.spacing);
        }
    }

    void aConfigOfTheFirstReleaseStaysOnlyOnItsWayToOneCampaign()
    {
        const TestGame game;
        const auto isKept = [&](const QByteArray& config) {
            const QString path = game.write("saves/common/echelon/config.json.data", config);
            Bridge::withdrawUncheckedConfig(game.install());
            return QFileInfo::exists(path);
        };
        game.write("saves/common/echelon/status.json.data", R"({"applied":"r-1", "config":{}})");
        QVERIFY(!isKept(R"({"revision":"r-2"})"));
        QVERIFY(!isKept(R"({"revision":"r-1", "playerId":"p_1"})"));
        QVERIFY(isKept(R"({"revision":"r-2", "playerId":"p_1"})"));
        QVERIFY(isKept(R"({"revision":2})"));
    }

    void writesNothingIfTheDesignOrTheSettingsAreBroken()
    {
        const TestGame game;
        game.write(settingsFile, "{cut");
        const auto before = contents(game);
        Design crashing = fleetOf(0);
        crashing.escortGroups = {{"flag", {{{.shipClass = HullSize::Frigate}}}}};
        VERIFY_CONTAINS(refusal(crashing, game), "breaks a rule");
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
        const QStringList paths = Bridge::exportTo(design, first.root()).files;
        Bridge::exportTo(design, second.root(), {.sender = QStringLiteral("another path")});
        QCOMPARE(contents(first), contents(second));
        QCOMPARE(paths.size(), 4);
        QCOMPARE(Files::read(paths.last()),
                 Files::read(QStringLiteral(":/bridge/data/scripts/EchelonBridge.java")));
    }
};

ECHELON_SUITE(BridgeTest)

} // namespace echelon::test

#include "bridge_test.moc"
