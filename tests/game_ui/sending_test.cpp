#include "core/bridge/bridge.h"
#include "core/bridge/sent_config.h"
#include "core/saves/luna_settings.h"
#include "tests/game_ui/player.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"

#include <QFileInfo>
#include <QMessageBox>

namespace echelon::test {

class SendingTest : public QObject {
    Q_OBJECT

    static constexpr auto answerFile = "saves/common/echelon/status.json.data";
    static constexpr auto settingsFile = "saves/common/LunaSettings/deep_formations.json.data";
    static constexpr auto editedInGame = "{wings:[{grid:[[{shipId:b, tightness:3}]]}]}";

    static SentConfig sent(const TestGame& game)
    {
        return readSentConfig(game.install()).value_or(SentConfig());
    }

    /// What the bridge writes once it has `verdict` the config, with `config` as the mod's own.
    static QByteArray answerOf(const TestGame& game, const QByteArray& verdict, const QByteArray& config)
    {
        return "{playerId:p_1, skills:{}, " + verdict + ":'" +
               QByteArray::number(qint64{sent(game).revision}) + "', refusal:'<b>no', config:" + config +
               ", fleet:[{id:b, hull:skiff, size:DESTROYER, maxSpeed:133, weapons:{}}]}";
    }

    static void takeInGame(const Player& player, const TestGame& game)
    {
        game.write(answerFile, answerOf(game, "applied", sent(game).bytes()));
        QVERIFY(eventually([&] { return player.gameAnswer().contains(u"took"); }));
    }

    static void editInGame(const Player& player, const TestGame& game)
    {
        game.write(answerFile, answerOf(game, "applied", editedInGame));
        QVERIFY(eventually([&] { return player.gameAnswer().contains(u"edited in the game"); }));
    }

    static void perform(Player& player, const char* action)
    {
        player.trigger(action);
        player.waitForJobs();
    }

    static void moveShip(Player& player, Cell cell)
    {
        player.workspace().document.edit({},
                                         [=](Design& design) { design.wings[0].slots = {named(cell, "b")}; });
    }

    static void importAndSend(Player& player, const TestGame& game)
    {
        game.addSave("Ida", campaignXml({.members = memberXml("a") + memberXml("b")}));
        player.pointAt(game);
        player.importSave();
        moveShip(player, {1, 2});
        player.answer(QMessageBox::Yes);
        player.clickButton("game.send");
        player.waitForJobs();
    }

    static void addSecondCampaign(const TestGame& game)
    {
        game.addSave("Zoe",
                     campaignXml({.members = memberXml("a") + memberXml("b"),
                                  .persistentData = wingsXml("b"),
                                  .playerId = "p_2"}),
                     "2026-06-01 00:00:00.0 UTC");
    }

private Q_SLOTS:
    void saysWhatIsLeftAndThenWhatTheGameAnswers()
    {
        const TestGame game;
        Player player(Design{});
        importAndSend(player, game);
        VERIFY_CONTAINS(player.notice("notice.send"), "enable Echelon Bridge");
        VERIFY_CONTAINS(player.gameAnswer(), "waiting");

        game.write(answerFile, answerOf(game, "applied", "{}").left(50));
        QVERIFY(eventually([&] { return player.gameAnswer().contains(u"unreadable"); }));
        takeInGame(player, game);
        game.write(answerFile, answerOf(game, "refused", "{}"));
        QVERIFY(eventually([&] { return player.gameAnswer() == u"The game refused: <b>no"; }));
        moveShip(player, {2, 2});
        QCOMPARE(player.gameAnswer(), u"Edited since you sent it");
    }

    void aDesignHasSeenWhatItSentEvenAfterUndoAndReopening()
    {
        const TestGame game;
        Player player(Design{});
        importAndSend(player, game);
        takeInGame(player, game);
        player.history().undo();
        player.chooseFile(game.path("mine.formation.json"));
        player.trigger("file.save");
        QCoreApplication::processEvents();
        player.trigger("file.new");
        QCOMPARE(player.gameAnswer(), u"");

        QVERIFY(player.open(game.path("mine.formation.json")));
        moveShip(player, {5, 5});
        perform(player, "game.send");
        QCOMPARE(sent(game).design.wings[0].slotAt({5, 5})->occupant.shipId, "b");
    }

    void anUndonePullDoesNotCostTheEditInTheGame()
    {
        const TestGame game;
        Player player(Design{});
        importAndSend(player, game);
        QVERIFY(!player.action("game.pullFleet")->isEnabled());
        const auto revision = sent(game).revision;
        editInGame(player, game);

        perform(player, "game.pullFleet");
        QCOMPARE(player.design().ship("b")->figures.maxSpeed, 133);
        QCOMPARE(player.slots(), std::vector{named({1, 2}, "b")});
        perform(player, "game.pullWings");
        QCOMPARE(player.slots(), std::vector{named({0, 0}, "b", Tightness::Lock)});
        QVERIFY(!player.gameAnswer().contains(u"in the game"));
        player.history().undo();

        player.answerDifferences("Cancel");
        perform(player, "game.send");
        VERIFY_CONTAINS(player.report(), "A1|Skiff, Lock|empty\nC2|empty|Skiff, Defend");
        QCOMPARE(sent(game).revision, revision);

        player.answerDifferences("Take the Game's");
        perform(player, "game.send");
        player.waitForJobs();
        QCOMPARE(player.slots(), std::vector{named({0, 0}, "b", Tightness::Lock)});
    }

    void theSpacingSetInTheGameIsGuardedAndPulled()
    {
        const TestGame game;
        Player player(Design{});
        importAndSend(player, game);
        takeInGame(player, game);
        game.write(settingsFile, "{formation_col_spacing:900, formation_row_spacing:800}");
        player.answerDifferences("Cancel");
        perform(player, "game.send");
        VERIFY_CONTAINS(player.report(), "columns 900, rows 800|columns 1500, rows 1500");

        perform(player, "game.pullWings");
        QCOMPARE(player.design().spacing, (Spacing{900, 800}));
        player.workspace().document.edit({}, [](Design& design) { design.spacing.row = 700; });
        perform(player, "game.send");
        QCOMPARE(LunaSettings(game.install()).spacing(), (Spacing{900, 700}));
    }

    void aKeptLayoutHasNotSeenTheSecondCampaignsWings()
    {
        const TestGame game;
        Player player(Design{});
        importAndSend(player, game);
        addSecondCampaign(game);
        player.beginImport(0, Player::Layout::Keep);
        player.readReport();
        player.waitForJobs();
        QCOMPARE(player.gameAnswer(), u"");

        player.answerDifferences("Cancel");
        perform(player, "game.send");
        QCOMPARE(sent(game).playerId, "p_1");
        player.answerDifferences("Replace the Game's");
        perform(player, "game.send");
        player.waitForJobs();
        QCOMPARE(sent(game).playerId, "p_2");
    }

    void aNewDesignAsksWhichCampaignAndThenAboutItsWings()
    {
        const TestGame game;
        Player player(Design{});
        importAndSend(player, game);
        addSecondCampaign(game);
        player.answer(QMessageBox::Discard);
        player.trigger("file.new");

        player.onDialog(pressEnterIn);
        player.trigger("game.send");
        player.answerDifferences("Cancel");
        QVERIFY(eventually([&] { return player.report().contains(u"A1|"); }));
        QCOMPARE(player.design().campaign.playerId, "p_2");
        QCOMPARE(sent(game).playerId, "p_1");
    }

    void anOlderSaveIsOfferedTheDesignAgain()
    {
        const TestGame game;
        Player player(Design{});
        importAndSend(player, game);
        const auto revision = sent(game).revision;
        game.write(answerFile, answerOf(game, "offered", "{}"));
        player.clickInNotice("notice.send", "Send Again");
        player.waitForJobs();
        QVERIFY(sent(game).revision != revision);
    }

    void restoresABackupWithItsSpacing()
    {
        const TestGame game;
        Player player(Design{});
        importAndSend(player, game);
        takeInGame(player, game);
        game.write("saves/common/echelon/backup-5.json.data",
                   QByteArray("{playerId:p_1, spacing:{column:900, row:800}, config:") + editedInGame + '}');
        player.answerDifferences("Restore and Send");
        perform(player, "game.restore");
        QCOMPARE(player.slots(), std::vector{named({0, 0}, "b", Tightness::Lock)});
        QCOMPARE(fingerprintOf(sent(game).design), fingerprintOf(player.design()));
        QCOMPARE(LunaSettings(game.install()).spacing(), (Spacing{900, 800}));
    }

    void theFirstReleasesConfigForAnyCampaignIsWithdrawn()
    {
        const TestGame game;
        const QString config = game.write("saves/common/echelon/config.json.data", R"({"revision":"r-1"})");
        Player player(Design{});
        player.pointAt(game);
        QVERIFY(!QFileInfo::exists(config));
        VERIFY_CONTAINS(player.statusText(), "withdrawn");
    }

    void aShipOfTheGameMayHaveAHyphen()
    {
        const TestGame game;
        game.addSave("Ida", campaignXml({.members = memberXml("a") + memberXml("9c-1")}));
        Player player(Design{});
        player.pointAt(game);
        player.importSave();
        player.workspace().document.edit({}, [](Design& design) {
            design.fleet.push_back({.id = "planned", .name = "Dream"});
            design.wings[0].slots = {named({0, 0}, "9c-1"), named({0, 1}, "planned")};
        });
        player.answer(QMessageBox::Yes);
        perform(player, "game.send");
        VERIFY_CONTAINS(player.notice("notice.send"), "slots stay empty: Dream.");
    }

    void removesTheBridgeOnlyIfToldTo()
    {
        const TestGame game;
        Player player(Design{});
        importAndSend(player, game);
        player.answer(QMessageBox::Cancel);
        player.trigger("game.removeBridge");
        QVERIFY(Bridge::isInstalled(game.install()));
        player.answer(QMessageBox::Yes);
        player.trigger("game.removeBridge");
        QVERIFY(!Bridge::isInstalled(game.install()));
        QVERIFY(!player.action("game.removeBridge")->isEnabled());
        QCOMPARE(player.gameAnswer(), u"");
    }
};

ECHELON_SUITE(SendingTest)

} // namespace echelon::test

#include "sending_test.moc"
