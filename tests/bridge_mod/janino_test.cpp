#include "core/bridge/backups.h"
#include "core/bridge/bridge.h"
#include "core/bridge/bridge_paths.h"
#include "core/bridge/bridge_status.h"
#include "core/catalog/effect_table.h"
#include "core/io/files.h"
#include "core/saves/luna_settings.h"
#include "core/saves/mod_config.h"
#include "tests/game/fixtures.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"

#include <QProcess>
#include <QRegularExpression>

namespace echelon::test {

/// The exported bridge, compiled by Janino and running against stand-ins for the game and the mod.
class JaninoTest : public QObject {
    Q_OBJECT

    static constexpr auto settingsFile = "saves/common/LunaSettings/deep_formations.json.data";

    Scratch m_mod;
    QProcess m_java;
    std::unique_ptr<TestGame> m_game;

    /// See FakeGame for the commands. Most answer with the mod's state.
    std::string ask(const QByteArray& command)
    {
        m_java.write(command + '\n');
        while (!m_java.canReadLine()) {
            if (!m_java.waitForReadyRead(-1))
                return "the game has crashed";
        }
        return m_java.readLine().trimmed().toStdString();
    }

    /// As edits of one design.
    void send(const Design& design) const
    {
        Bridge::send(design, m_game->install(), {.sender = QStringLiteral("design")});
    }

    BridgeStatus status() const { return readBridgeStatus(m_game->install()); }
    Spacing spacing() const { return LunaSettings(m_game->install()).spacing(); }

    Design pull() const
    {
        return importCampaign(status().live.value_or(CampaignState()), m_game->catalog(), m_game->install())
            .design;
    }

    static std::string describe(const Occupant& occupant)
    {
        return ';' + (occupant.isNamed() ? occupant.shipId : "null") + ' ' +
               std::string(occupant.shipClass ? keyOf(*occupant.shipClass) : "null") + ' ';
    }

    static std::string modState(const Design& design)
    {
        std::string text = "active " + std::to_string(design.activeWing);
        for (int index = 0; index < 441; ++index) {
            const Slot* filled = design.wings[index / 49].slotAt({index / 7 % 7, index % 7});
            const Slot slot = filled ? *filled : Slot();
            text += describe(slot.occupant) + "123"[static_cast<int>(slot.tightness)] +
                    (slot.isAdmiral ? " true" : " false");
        }
        for (EscortGroup group : design.escortGroups) {
            text += ";group " + group.principalId;
            group.slots.resize(6);
            for (const EscortSlot& slot : group.slots)
                text += describe(slot.occupant) + std::string(keyOf(slot.role));
        }
        return text;
    }

    /// Every cell of every wing is filled.
    static Design fullDesign()
    {
        Design design = fleetOf(6);
        design.campaign.playerId = "p_1";
        design.activeWing = 7;
        std::mt19937 random(1);
        for (int index = 0; index < 441; ++index) {
            const Cell cell{index / 7 % 7, index % 7};
            Slot slot = index % 50 == 0 ? admiral(cell, "a") : anyOf(cell, allOf<HullSize>()[random() % 4]);
            slot.tightness = allOf<Tightness>()[random() % 3];
            design.wings[index / 49].slots.push_back(slot);
        }
        design.escortGroups = {{"flag", {escort("b", EscortRole::Brawler), escort("c", EscortRole::Support)}},
                               {"d", {escort("e", EscortRole::VanillaEscort), escort("f")}}};
        return design;
    }

    static Design smallDesign()
    {
        Design design = fleetOf(1);
        design.campaign.playerId = "p_1";
        design.wings[2].slots = {named({1, 4}, "a", Tightness::Hold)};
        return design;
    }

private Q_SLOTS:
    void initTestCase()
    {
        Bridge::exportTo({}, m_mod.root());
        m_java.setProcessChannelMode(QProcess::ForwardedErrorChannel);
        m_java.start(QStringLiteral(JAVA_PROGRAM),
                     {QStringLiteral("-cp"), QStringLiteral(JAVA_CLASS_PATH), QStringLiteral("FakeGame"),
                      m_mod.path("mods/echelon_bridge")});
    }

    void init()
    {
        m_game = std::make_unique<TestGame>();
        ask("folder " + m_game->root().toUtf8());
        QCOMPARE(ask("start p_1 flag a"), "untouched");
    }

    void cleanupTestCase()
    {
        m_java.closeWriteChannel();
        m_java.waitForFinished();
    }

    void appliesEverySlotAndAcknowledges()
    {
        send(fullDesign());
        QCOMPARE(ask("play"), modState(fullDesign()));
        QCOMPARE(ask("classes"), "[FormationConfig, EscortConfig, String]");
        QCOMPARE(status().delivery, Delivery::Applied);
        QCOMPARE(modState(pull()), modState(fullDesign()));

        send(smallDesign());
        QCOMPARE(status().delivery, Delivery::Waiting);
        QCOMPARE(ask("play"), modState(smallDesign()));
    }

    void reportsTheLiveFigures()
    {
        ask("start p_1 flag a stored");
        send(smallDesign());
        ask("play");
        const Design design = pull();
        const ShipSpec& ship = design.fleet.at(0);
        QCOMPARE(ship.name, "Ægir \"flag\"");
        QCOMPARE(ship.figures, (HullFigures{111, 123.4, 55, 44, 33, 22, 350}));
        QCOMPARE(ship.dp, 13);
        QCOMPARE(ship.defences.fluxCapacity, 7777);
        QCOMPARE(ship.battleEffects.boostSpeed, 65);
        QCOMPARE(ship.hullMods, (std::vector<HullMod>{{"alien_sights", "alien_sights", true, true}}));
        QCOMPARE(ship.officer.value_or(Officer()).name, "Noor Vale");
        QCOMPARE(ship.weapons.at(0).range, 1650);
        QCOMPARE(ship.weapons.at(0).ammo, 7);
        // The captain's elite Point Defense adds 200, which the game keeps apart from what the bridge reads.
        QCOMPARE(ship.weapons.at(1).range, 730);
        QCOMPARE(design.fleet.at(1).weapons.at(1).range, 530);
        QVERIFY(!design.fleet.at(1).officer);
        QVERIFY(design.fleet.at(2).mothballed && !design.fleet.at(2).deployed);
    }

    void reportsDriftingFiguresOnlyNowAndThen()
    {
        send(smallDesign());
        ask("play");
        const auto readiness = [&] {
            return status().live.value_or(CampaignState()).members.at(0).readiness;
        };
        ask("recover");
        ask("play");
        QCOMPARE(readiness(), 0.7);
        for (int turn = 0; turn < 45; ++turn)
            ask("play");
        QCOMPARE(readiness(), 0.85);
    }

    void anotherCampaignKeepsItsWings()
    {
        Design classes = smallDesign();
        classes.wings[2].slots = {anyOf({0, 0}, HullSize::Frigate)};
        for (const Design& design : {Design{.campaign = {"p_1"}}, classes, smallDesign()}) {
            ask("start p_1 flag a");
            ask("play");
            send(design);
            ask("start p_2 flag a");
            QCOMPARE(ask("play"), "untouched");
            const std::string own = ask("edit");
            QCOMPARE(ask("reload"), own);
            QCOMPARE(ask("play"), own);
            QCOMPARE(status().delivery, Delivery::Waiting);
        }
        ask("start p_1 flag a");
        QCOMPARE(ask("play"), modState(smallDesign()));
    }

    void anOlderSaveIsOfferedTheDesignAndNotGivenIt()
    {
        send(fullDesign());
        ask("play");
        ask("save");
        send(smallDesign());
        QCOMPARE(ask("play"), modState(smallDesign()));
        ask("load");
        QCOMPARE(ask("play"), modState(fullDesign()));
        QCOMPARE(status().delivery, Delivery::Reloaded);
        ask("start p_1 flag a");
        QCOMPARE(ask("play"), "untouched");

        ask("load");
        send(smallDesign());
        QCOMPARE(ask("play"), modState(smallDesign()));
    }

    void editsInTheGameLastAndAreAConflict()
    {
        send(smallDesign());
        ask("play");
        const std::string edited = ask("edit");
        ask("reload");
        QCOMPARE(ask("play"), edited);
        QVERIFY_THROWS_EXCEPTION(SendConflict, send(fullDesign()));
        QCOMPARE(ask("play"), edited);

        Design design = fullDesign();
        design.campaign = pull().campaign;
        send(design);
        QCOMPARE(ask("play"), modState(fullDesign()));
    }

    void theStartingWingAndDebrisDoNotCount()
    {
        send(fullDesign());
        ask("play");
        send(smallDesign());
        ask("battle");
        QCOMPARE(ask("play"), modState(smallDesign()));
        ask("battle");
        ask("play");
        send(fullDesign());
        QCOMPARE(ask("play"), modState(fullDesign()));
    }

    void anEditJustAfterTheCheckIsRefusedSpacingAndAll()
    {
        m_game->write(settingsFile, R"({"formation_col_spacing":900,"formation_row_spacing":800,"other":7})");
        ask("play");
        ask("save");
        Design design = smallDesign();
        design.campaign = pull().campaign;
        send(design);
        QCOMPARE(spacing(), design.spacing);
        const std::string edited = ask("edit");
        QCOMPARE(ask("play"), edited);
        QCOMPARE(status().delivery, Delivery::Refused);
        QCOMPARE(spacing(), (Spacing{900, 800}));

        ask("load");
        QCOMPARE(ask("play"), modState(design));
        QCOMPARE(spacing(), design.spacing);
        VERIFY_CONTAINS(Files::readText(m_game->path(settingsFile)), "\"other\":7");
    }

    void whatIsReplacedIsKeptAndCanBeSentBack()
    {
        m_game->write(settingsFile, R"({"formation_col_spacing":900,"formation_row_spacing":800})");
        ask("edit");
        const std::string own = ask("play");
        // The player's spacing outlasts a send that never arrives.
        Design design = fullDesign();
        for (const int row : {600, 700}) {
            design.spacing.row = row;
            Bridge::send(design, m_game->install(), {.sender = QStringLiteral("design"), .replace = true});
        }
        QCOMPARE(ask("play"), modState(design));

        QVERIFY(listBackups(m_game->install(), "p_2").empty());
        const std::vector<GameBackup> backups = listBackups(m_game->install(), "p_1");
        QCOMPARE(backups.size(), 1U);
        takeFormations(design, backups[0].formations);
        design.activeWing = 0;
        send(design);
        QCOMPARE(ask("play"), own);
        QCOMPARE(spacing(), (Spacing{900, 800}));
    }

    void nothingIsReplacedWithoutItsBackup()
    {
        ask("edit");
        const std::string own = ask("play");
        Bridge::send(smallDesign(), m_game->install(), {.replace = true});
        ask("forbid backup");
        QCOMPARE(ask("play"), own);
        VERIFY_CONTAINS(status().refusal, "No space");
    }

    void anExportWithoutACampaignFillsOneEmptyCampaign()
    {
        const Scratch plain;
        ask("folder " + plain.root().toUtf8());
        Design design = smallDesign();
        design.campaign = {};
        Bridge::exportTo(design, plain.root(), {.replace = true});
        const std::string own = ask("edit");
        QCOMPARE(ask("play"), own);
        ask("start p_2 flag b");
        QCOMPARE(ask("play"), "untouched");
        ask("start p_3 flag a");
        QCOMPARE(ask("play"), modState(design));
        ask("start p_4 flag a");
        QCOMPARE(ask("play"), "untouched");
    }

    void aCorruptFileChangesNothing()
    {
        const QString config = BridgePaths(m_game->install()).config;
        send(smallDesign());
        QCOMPARE(ask("play"), modState(smallDesign()));
        send(fullDesign());
        const QByteArray sound = Files::read(config);

        const auto withLast = [&](const QByteArray& old, const QByteArray& replacement) {
            return QByteArray(sound).replace(sound.lastIndexOf(old), old.size(), replacement);
        };
        for (const QByteArray& corrupt :
             {QByteArray(), sound.first(sound.size() / 2), QByteArray("\xFF\xFE"), QByteArray(100'000, '['),
              withLast("\"GUARD\"", "\"PILOT\""), withLast(R"("shipId": "f")", R"("shipClass": "FRIGATE")"),
              withLast("\"f\"", "\"a\""), withLast("\"tightness\": ", "\"tightness\": 1"),
              withLast("CRUISER", "BARGE"), withLast("\"isAdmiral\": false", "\"isAdmiral\": true"),
              withLast("\"grid\": [", "\"grid\": [[],"), withLast("\"expected\"", "\"hoped\""),
              withLast("\"activeWing\": 7", "\"activeWing\": 9")}) {
            Files::write(config, corrupt);
            QCOMPARE(ask("play"), modState(smallDesign()));
        }
        Files::write(config, sound);
        QCOMPARE(ask("play"), modState(fullDesign()));
    }

    void asksAfterEverySkillThatHasAnEffect()
    {
        const QString source = Files::readText(QStringLiteral(":/bridge/data/scripts/EchelonBridge.java"));
        for (const EffectRow& row : effectTable()) {
            if (row.source == EffectSource::CaptainSkill || row.source == EffectSource::CommanderSkill)
                QVERIFY2(source.contains(QString::fromStdString('"' + row.id + '"')), row.id.c_str());
        }
    }

    void usesNothingThatTheGameForbids()
    {
        const QString source = Files::readText(QStringLiteral(":/bridge/data/scripts/EchelonBridge.java"));
        QVERIFY(!source.contains(
            QRegularExpression(QStringLiteral(R"(java\.(io|nio|lang\.reflect)|getClass\()"))));
    }
};

ECHELON_SUITE(JaninoTest)

} // namespace echelon::test

#include "janino_test.moc"
