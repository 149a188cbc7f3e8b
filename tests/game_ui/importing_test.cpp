#include "core/io/files.h"
#include "core/planning/fleet_mapping.h"
#include "tests/game_ui/player.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"
#include "widgets/fleet/fleet_model.h"

#include <QMessageBox>
#include <QPushButton>
#include <QToolButton>

namespace echelon::test {

class ImportingTest : public QObject {
    Q_OBJECT

    static QString markOn(const Player& player, const ShipId& ship)
    {
        return player.find<FleetModel>()->indexOf({.shipId = ship}).data(FleetModel::markRole).toString();
    }

private Q_SLOTS:
    void theNewestSaveComesFirstAndStandInsAreMarked()
    {
        const TestGame game;
        const QByteArray newest = campaignXml({.members = memberXml("a") + memberXml("b", "alien")});
        game.addSave("Ada", campaignXml(), "2025-01-02 03:04:05.6 UTC");
        game.addSave("Zoe", newest);
        Player player;
        player.pointAt(game);
        player.beginImport();
        player.readReport();
        player.waitForJobs();

        QCOMPARE(player.design().fleet.size(), 2U);
        QVERIFY(player.design().usedWings().empty());
        QCOMPARE(markOn(player, "a"), u"");
        QCOMPARE(markOn(player, "b"), u"Stand-in");
        VERIFY_CONTAINS(player.report(), "\"alien\" is not in the catalog");
        QCOMPARE(Files::read(game.path("saves/Zoe/campaign.xml")), newest);
    }

    void anImportWaitsForAnOpenDialog()
    {
        const TestGame game;
        game.addSave("Ida", campaignXml());
        Player player(fleetOf(3));
        player.pointAt(game);
        player.beginImport();
        player.onDialog([&](QDialog& dialog) {
            player.waitForJobs();
            const Design meanwhile = player.design();
            dialog.reject();
            QCOMPARE(meanwhile, fleetOf(3));
        });
        player.trigger("help.start");
        QVERIFY(eventually([&] { return player.design().fleet.size() == 1; }));
    }

    void importingAgainOffersTheDesignsOwnCampaign()
    {
        const TestGame game;
        game.addSave("Zoe", campaignXml({.playerId = "p_new"}));
        game.addSave("Ida", campaignXml(), "2025-01-02 03:04:05.6 UTC");
        Player player(Design{});
        player.pointAt(game);
        player.importSave(1);
        QCOMPARE(player.design().campaign.playerName, "Ida");
        player.onDialog(pressEnterIn);
        player.clickButton("game.import");
        player.waitForJobs();
        QCOMPARE(player.design().campaign.playerId, "p_1");
    }

    void importingAgainKeepsTheLayoutAndALostShipIsReplacedEverywhere()
    {
        const TestGame game;
        game.addSave("Ida", campaignXml({.members = memberXml("a") + memberXml("b")}));
        Player player(Design{});
        player.pointAt(game);
        player.importSave();
        player.workspace().document.edit({}, [](Design& design) {
            design.wings[0].slots = {named({1, 1}, "b")};
            design.wings[3].slots = {named({2, 2}, "b", Tightness::Lock)};
        });
        const Design before = player.design();
        QVERIFY(!player.find<QToolButton>("Replace a lost ship")->isVisible());

        game.addSave("Ida", campaignXml({.members = memberXml("a") + memberXml("c")}));
        player.beginImport();
        player.readReport();
        player.waitForJobs();
        QCOMPARE(player.design().wings, before.wings);
        QCOMPARE(markOn(player, "b"), u"Lost");
        VERIFY_CONTAINS(player.report(), "Ship b (Skiff) is not in this fleet");
        player.history().undo();
        QCOMPARE(player.design(), before);
        player.history().redo();

        player.pickFromButton("1 lost: replace Skiff 3", "Skiff 2");
        QCOMPARE(player.design().wings[0].slots, std::vector{named({1, 1}, "c")});
        QCOMPARE(player.design().wings[3].slots, std::vector{named({2, 2}, "c", Tightness::Lock)});
        QVERIFY(!player.design().ship("b"));
    }

    void aSaveOutsideTheGameIsImportedByOtherSave()
    {
        const TestGame game;
        const TestGame elsewhere;
        const QString save = elsewhere.addSave("Far", campaignXml({.members = memberXml("far")}));
        Player player(Design{});
        player.pointAt(game);
        player.onDialog([&](QDialog& dialog) {
            // Later, since no dialog is answered while this one is being.
            for (QPushButton* button : dialog.findChildren<QPushButton*>()) {
                if (button->text() == u"&Other Save…")
                    QTimer::singleShot(0, button, &QPushButton::click);
            }
        });
        player.chooseFile(save + QStringLiteral("/campaign.xml"));
        player.clickButton("game.import");
        player.waitForJobs();
        QCOMPARE(player.design().fleet.size(), 1U);
        QVERIFY(player.design().ship("far"));
    }

    void theCancelButtonStopsAnImport()
    {
        const TestGame game;
        game.addSave("Ida", campaignXml());
        Player player(fleetOf(2));
        player.pointAt(game);
        // The import waits behind this job, so it cannot end before the click.
        player.holdUpWork();
        player.beginImport();
        const auto* cancel = player.action("game.cancel")->associatedObjects().constLast();
        QVERIFY(cancel->property("visible").toBool());
        player.clickButton("game.cancel");
        player.waitForJobs();
        QVERIFY(!cancel->property("visible").toBool());
        QCOMPARE(player.design(), fleetOf(2));

        player.importSave();
        QCOMPARE(player.design().fleet.size(), 1U);
    }

    void aSlowImportDoesNotLandOnAnotherDesign()
    {
        const TestGame game;
        game.addSave("Ida", campaignXml());
        Player player(fleetOf(2));
        player.pointAt(game);
        const auto isHeld = player.holdUpWork();
        player.beginImport(0, Player::Layout::Keep);
        player.trigger("file.new");
        const Design fresh = player.design();
        *isHeld = false;
        player.waitForJobs();
        QCOMPARE(player.design(), fresh);
    }

    void anotherPlayersDesignIsMappedOntoTheFleet()
    {
        const TestGame game;
        game.addSave("Ida", campaignXml({.members = memberXml("a") + memberXml("7f")}));
        Design design = fleetOf(2);
        design.ship("a")->size = HullSize::Destroyer;
        design.wings[0].slots = {named({1, 1}, "a"), named({1, 2}, "b")};
        Player player(design);
        player.pointAt(game);
        player.beginImport(0, Player::Layout::Keep);
        player.readReport();
        player.waitForJobs();

        QCOMPARE(player.slots().at(0), named({1, 1}, "7f"));
        QVERIFY(player.slots().at(1).vacancy);
        VERIFY_CONTAINS(player.report(), "its slots are open");
        VERIFY_CONTAINS(player.report(), "Ship 7f (Skiff) takes the place of");
        QCOMPARE(player.history().count(), 1);
    }

    void editsMadeWhileReadingAreNotDiscardedUnasked()
    {
        const TestGame game;
        game.addSave("Ida", campaignXml());
        Player player(fleetOf(2));
        player.pointAt(game);
        player.beginImport();
        player.workspace().document.edit({}, [](Design& design) { design.wings[0].name = "Mine"; });
        player.answer(QMessageBox::Cancel);
        player.waitForJobs();
        QCOMPARE(player.design().wings[0].name, "Mine");
    }

    void aDamagedSaveChangesNothing()
    {
        const TestGame game;
        game.addSave("Ida", campaignXml().left(90));
        Player player(fleetOf(2));
        player.pointAt(game);
        player.beginImport();
        player.answer(QMessageBox::Ok);
        player.waitForJobs();
        VERIFY_CONTAINS(player.lastMessage(), "campaign.xml");
        QCOMPARE(player.design(), fleetOf(2));
    }
};

ECHELON_SUITE(ImportingTest)

} // namespace echelon::test

#include "importing_test.moc"
