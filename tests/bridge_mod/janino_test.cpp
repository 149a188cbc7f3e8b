#include "core/bridge/bridge.h"
#include "core/bridge/bridge_status.h"
#include "core/bridge/config_export.h"
#include "core/io/files.h"
#include "tests/game/fixtures.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"

#include <QProcess>
#include <QRegularExpression>

namespace echelon::test {

class JaninoTest : public QObject {
    Q_OBJECT

    /// The exported bridge, compiled by Janino and running against stand-ins for the game and the mod.
    class RunningGame {
    public:
        RunningGame(const Scratch& folder, const char* playerAndShips)
        {
            m_java.setProcessChannelMode(QProcess::ForwardedErrorChannel);
            m_java.start(QStringLiteral(JAVA_PROGRAM),
                         QStringList{QStringLiteral("-cp"), QStringLiteral(JAVA_CLASS_PATH),
                                     QStringLiteral("FakeGame"), folder.root()} +
                             QString::fromUtf8(playerAndShips).split(u' '));
        }

        ~RunningGame()
        {
            m_java.closeWriteChannel();
            m_java.waitForFinished();
        }

        Q_DISABLE_COPY_MOVE(RunningGame)

        /// "play" and "edit" answer with the mod's state.
        std::string ask(const QByteArray& command)
        {
            m_java.write(command + '\n');
            while (!m_java.canReadLine()) {
                if (!m_java.waitForReadyRead(-1))
                    return "the game has crashed";
            }
            return m_java.readLine().trimmed().toStdString();
        }

    private:
        QProcess m_java;
    };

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
        design.wings[2].slots = {named({1, 4}, "a", Tightness::Hold)};
        return design;
    }

private Q_SLOTS:
    void appliesEverySlotAndAcknowledges()
    {
        const TestGame folder;
        Bridge::send(fullDesign(), folder.install());
        RunningGame game(folder, "p_1 flag a");
        QCOMPARE(game.ask("play"), modState(fullDesign()));
        QCOMPARE(game.ask("classes"), "[FormationConfig, EscortConfig, String]");
        const BridgeStatus status = readBridgeStatus(folder.install());
        QCOMPARE(status.delivery, Delivery::Applied);
        QVERIFY(!status.isEditedInGame);
        QCOMPARE(modState(importCampaign(status.live.value_or(CampaignState()), {}, folder.install()).design),
                 modState(fullDesign()));

        Bridge::send(smallDesign(), folder.install());
        QCOMPARE(readBridgeStatus(folder.install()).delivery, Delivery::Waiting);
        QCOMPARE(game.ask("play"), modState(smallDesign()));
    }

    void reportsTheLiveFleetAndKeepsInGameEdits()
    {
        const TestGame folder;
        Bridge::send(smallDesign(), folder.install());
        RunningGame game(folder, "p_1 flag a");
        game.ask("play");
        const std::string edited = game.ask("edit");
        const QString config = BridgePaths(folder.install()).config;
        Files::write(config, Files::read(config) + '\n');
        QCOMPARE(game.ask("play"), edited);

        const CampaignState live = readBridgeStatus(folder.install()).live.value_or(CampaignState());
        const Design pulled = importCampaign(live, folder.catalog(), folder.install()).design;
        QCOMPARE(pulled.wings[8].slots, std::vector{anyOf({6, 5}, HullSize::Cruiser)});
        QCOMPARE(pulled.fleet.at(0), (ShipSpec{.id = "flag",
                                               .name = "Ægir \"flag\"",
                                               .hull = "skiff",
                                               .size = HullSize::Destroyer,
                                               .flagship = true,
                                               .figures = {111, 123.4, 55, 44, 33, 22, 350},
                                               .weapons = {{WeaponType::Missile, 1500, 4}},
                                               .fighterWings = {{5}}}));

        Bridge::send(smallDesign(), folder.install());
        QCOMPARE(game.ask("play"), modState(smallDesign()));
    }

    void leavesAnotherCampaignAlone()
    {
        const TestGame folder;
        exportConfig(fullDesign(), folder.root());
        RunningGame game(folder, "p_2 flag b c d e f");
        QCOMPARE(game.ask("play"), "untouched");
        QCOMPARE(readBridgeStatus(folder.install()).delivery, Delivery::Refused);
        VERIFY_CONTAINS(readBridgeStatus(folder.install()).refusal, "another campaign");

        exportConfig(smallDesign(), folder.root());
        QCOMPARE(game.ask("play"), "untouched");
        VERIFY_CONTAINS(readBridgeStatus(folder.install()).refusal, "not in this campaign's fleet: [a]");
    }

    void aCorruptFileChangesNothing()
    {
        const TestGame folder;
        const QString config = exportConfig(fullDesign(), folder.root()).first();
        const QByteArray sound = Files::read(config);
        exportConfig(smallDesign(), folder.root());
        RunningGame game(folder, "p_1 flag a");
        QCOMPARE(game.ask("play"), modState(smallDesign()));

        const auto withLast = [&](const QByteArray& old, const QByteArray& replacement) {
            return QByteArray(sound).replace(sound.lastIndexOf(old), old.size(), replacement);
        };
        for (const QByteArray& corrupt :
             {QByteArray(), sound.first(sound.size() / 2), QByteArray("\xFF\xFE"), QByteArray(100'000, '['),
              withLast("\"GUARD\"", "\"PILOT\""), withLast(R"("shipId": "f")", R"("shipClass": "FRIGATE")"),
              withLast("\"f\"", "\"a\""), withLast("\"tightness\": ", "\"tightness\": 1"),
              withLast("CRUISER", "BARGE"), withLast("\"isAdmiral\": false", "\"isAdmiral\": true"),
              withLast("\"grid\": [", "\"grid\": [[],"),
              withLast("\"activeWing\": 7", "\"activeWing\": 9")}) {
            Files::write(config, corrupt);
            QCOMPARE(game.ask("play"), modState(smallDesign()));
        }
        Files::write(config, sound);
        QCOMPARE(game.ask("play"), modState(fullDesign()));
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
