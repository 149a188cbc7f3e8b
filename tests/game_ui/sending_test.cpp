#include "core/bridge/bridge.h"
#include "core/bridge/config_export.h"
#include "core/io/files.h"
#include "tests/game_ui/player.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"

#include <QJsonDocument>
#include <QMessageBox>

namespace echelon::test {

class SendingTest : public QObject {
    Q_OBJECT

    static constexpr auto answerFile = "saves/common/echelon/status.json.data";

    static QByteArray sentConfig(const TestGame& game)
    {
        return Files::read(BridgePaths(game.install()).config);
    }

    /// What the bridge writes once it has `verdict` the config, with `config` as the mod's own.
    static QByteArray answerOf(const TestGame& game, const QByteArray& verdict, const QByteArray& config)
    {
        const QByteArray revision =
            QJsonDocument::fromJson(sentConfig(game))[u"revision"].toString().toUtf8();
        return "{playerId:p_1, " + verdict + ":'" + revision + "', refusal:'<b>no', config:" + config +
               ", fleet:[{id:b, hull:skiff, size:DESTROYER, maxSpeed:133, weapons:{}}]}";
    }

    static void importAndSend(Player& player, const TestGame& game)
    {
        game.addSave("Ida", campaignXml({.members = memberXml("a") + memberXml("b")}));
        player.pointAt(game);
        player.importSave();
        player.clickShip("b");
        player.clickCell({1, 2});
        player.answer(QMessageBox::Yes);
        player.answer(QMessageBox::Ok);
        player.clickButton("game.send");
        player.waitForJobs();
    }

private Q_SLOTS:
    void saysWhatIsLeftAndThenWhatTheGameAnswers()
    {
        const TestGame game;
        Player player(Design{});
        importAndSend(player, game);
        VERIFY_CONTAINS(player.lastMessage(), "Enable Echelon Bridge");
        VERIFY_CONTAINS(player.gameAnswer(), "waiting");

        const QByteArray applied = answerOf(game, "applied", sentConfig(game));
        game.write(answerFile, applied.left(50));
        QVERIFY(eventually([&] { return player.gameAnswer().contains(u"unreadable"); }));
        game.write(answerFile, applied);
        QVERIFY(eventually([&] { return player.gameAnswer().contains(u"took"); }));
        game.write(answerFile, answerOf(game, "refused", "{}"));
        QVERIFY(eventually([&] { return player.gameAnswer() == u"The game refused: <b>no"; }));
    }

    void editsInTheGameAreGuardedAndCanBePulled()
    {
        const TestGame game;
        Player player(Design{});
        importAndSend(player, game);
        QVERIFY(!player.action("game.pullFleet")->isEnabled());
        const QByteArray sent = sentConfig(game);
        game.write(answerFile, answerOf(game, "applied", "{wings:[{grid:[[{shipId:b, tightness:3}]]}]}"));
        QVERIFY(eventually([&] { return player.gameAnswer().contains(u"edited"); }));

        player.answer(QMessageBox::Cancel);
        player.trigger("game.send");
        player.waitForJobs();
        QCOMPARE(sentConfig(game), sent);

        player.trigger("game.pullFleet");
        player.waitForJobs();
        QCOMPARE(player.design().ship("b")->figures.maxSpeed, 133);
        QCOMPARE(player.slots(), std::vector{named({1, 2}, "b")});
        player.trigger("game.pullWings");
        player.waitForJobs();
        QCOMPARE(player.slots(), std::vector{named({0, 0}, "b", Tightness::Lock)});
        VERIFY_CONTAINS(player.gameAnswer(), "took");
    }

    void refusesAnotherCampaignsShips()
    {
        const TestGame game;
        game.addSave("Ida", campaignXml());
        Design design = fleetOf(2);
        design.wings[0].slots = {named({0, 0}, "b")};
        Player player(design);
        player.pointAt(game);
        player.answer(QMessageBox::Yes);
        player.answer(QMessageBox::Ok);
        player.trigger("game.send");
        player.waitForJobs();
        VERIFY_CONTAINS(player.lastMessage(), "press Import Save and keep the layout");
        QVERIFY(!Bridge::isInstalled(game.install()));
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
