#include "core/model/ship_edits.h"
#include "tests/game_ui/player.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"

#include <QListWidget>
#include <QMessageBox>

namespace echelon::test {

class NoticesTest : public QObject {
    Q_OBJECT

    static constexpr const char* armed = "<wpn><e><st>S1</st><st>dart</st></e></wpn>";

private Q_SLOTS:
    void aFirstLaunchAsksForTheGameAndLeadsToASend()
    {
        const TestGame game;
        game.addSave("Ada", campaignXml({.playerId = "p_old"}), "2025-01-02 03:04:05.6 UTC");
        game.addSave("Zoe", campaignXml({.members = memberXml("a") + memberXml("b", "skiff", armed) +
                                                    memberXml("c", "skiff", armed)}));
        Player player(RecoveryFolder{});
        player.launch();
        player.chooseFile(game.root());
        player.clickInNotice("notice.start", "Find the Game…");
        VERIFY_CONTAINS(player.notice("notice.start"), "newest save is Zoe");
        player.clickInNotice("notice.start", "Import It");
        player.waitForJobs();
        QCOMPARE(player.design().campaign.playerId, "p_1");
        player.onDialog([](QDialog& dialog) {
            if (eventually([&] { return dialog.findChild<QListWidget*>() != nullptr; }))
                clickLabelled(dialog, "Accept");
            dialog.close();
        });
        player.clickInNotice("notice.start", "Suggest Wings…");
        QVERIFY(!player.design().usedWings().empty());
        player.answer(QMessageBox::Yes);
        player.clickButton("game.send");
        player.waitForJobs();
        VERIFY_CONTAINS(player.notice("notice.send"), "Sent.");
    }

    void aPlayerWithoutTheGameIsAskedOnce()
    {
        Player first(RecoveryFolder{});
        first.launch();
        first.clickInNotice("notice.start", "No Thanks");
        Player second(RecoveryFolder{});
        second.launch();
        second.waitForJobs();
        QCOMPARE(second.notice("notice.start"), u"");
    }

    void afterABattleOneClickBringsTheDesignUpToDate()
    {
        const TestGame game;
        game.addSave("Ida", campaignXml({.members = memberXml("a") + memberXml("b", "skiff", armed)}));
        Player player(Design{});
        player.pointAt(game);
        player.importSave();
        player.workspace().document.edit({}, [](Design& design) {
            design.wings[0].slots = {named({1, 1}, "b", Tightness::Hold)};
            typeFigure(*design.ship("a"), Figure::MaxSpeed, 77);
            design.ship("a")->chosenRole = CombatRole::Carrier;
        });
        const Design before = player.design();
        QCOMPARE(player.notice("notice.fleet"), u"");

        game.addSave(
            "Ida", campaignXml({.members = memberXml("a", "skiff", armed) + memberXml("c", "skiff", armed)}));
        QVERIFY(eventually([&] { return !player.notice("notice.fleet").isEmpty(); }));
        VERIFY_CONTAINS(player.notice("notice.fleet"),
                        "Lost: Ship b (Skiff). New: Ship c (Skiff). Refitted: Ship a (Skiff).");
        player.clickInNotice("notice.fleet", "Update Design");
        QCOMPARE(player.slots(), std::vector{named({1, 1}, "c", Tightness::Hold)});
        QCOMPARE(player.design().ship("a")->weapons.size(), 1U);
        QCOMPARE(player.design().ship("a")->figures.maxSpeed, 77);
        QCOMPARE(player.design().ship("a")->chosenRole, CombatRole::Carrier);
        QCOMPARE(player.notice("notice.fleet"), u"");
        player.history().undo();
        QCOMPARE(player.design(), before);
    }

    void aSaveIsNoticedThoughAnotherCampaignWasNewer()
    {
        const TestGame game;
        game.addSave("Ida", campaignXml({.members = memberXml("a") + memberXml("b")}),
                     "2025-01-02 03:04:05.6 UTC");
        game.addSave("Zoe", campaignXml({.playerId = "p_other"}));
        Player player(Design{});
        player.pointAt(game);
        player.importSave(1);
        QTest::qWait(600); // Past the looks that follow an import.
        game.addSave("Ida", campaignXml({.members = memberXml("a")}), "2027-01-02 03:04:05.6 UTC");
        QVERIFY(eventually([&] { return player.notice("notice.fleet").contains(u"Lost: Ship b"); }));
    }

    void theBridgeTellsOfABattleBeforeAnySave()
    {
        const TestGame game;
        game.addSave("Ida", campaignXml({.members = memberXml("a") + memberXml("b")}));
        Player player(Design{});
        player.pointAt(game);
        player.importSave();
        game.write(
            "saves/common/echelon/status.json.data",
            "{playerId:p_1, skills:{}, config:{}, fleet:[{id:a, hull:skiff, size:DESTROYER, weapons:{}}]}");
        player.clickInNotice("notice.fleet", "Update Design");
        QCOMPARE(player.design().fleet.size(), 1U);
    }
};

ECHELON_SUITE(NoticesTest)

} // namespace echelon::test

#include "notices_test.moc"
