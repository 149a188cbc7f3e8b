#include "core/model/rules.h"
#include "core/saves/saves.h"
#include "tests/game/fixtures.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"

namespace echelon::test {

class ImportTest : public QObject {
    Q_OBJECT

    static QByteArray modTag(const QByteArray& name, const QByteArray& inside)
    {
        return "<com.mymod.formation." + name + '>' + inside + "</com.mymod.formation." + name + '>';
    }

    static QByteArray groupXml(const QByteArray& principal, const QByteArray& slot)
    {
        return modTag("EscortGroup", "<principalId>" + principal + "</principalId><slots>" +
                                         modTag("EscortSlot", "<role>GUARD</role>") +
                                         modTag("EscortSlot", slot) + "</slots>");
    }

private Q_SLOTS:
    void takesTheFleetWithItsLoadouts()
    {
        const auto [design, warnings] = TestGame().import(campaignXml(
            {.members =
                 memberXml("a", "skiff_default_D",
                           "<wpn><e><st>S1</st><st>dart</st></e></wpn><wng><st/><st>gnat_wing</st></wng>"
                           "<hM><st>unstable_injector</st></hM>") +
                 memberXml("b")}));
        QCOMPARE(textOf(warnings), QString());
        QCOMPARE(design.campaign, (Campaign{"p_1", "Ida", Formations()}));
        QCOMPARE(design.fleet.size(), 2U);
        const ShipSpec& ship = design.fleet[0];
        QCOMPARE(ship.id + ship.name + ship.hull + ship.hullName, "aShip askiffSkiff");
        QVERIFY(ship.flagship && ship.size == HullSize::Destroyer && ship.origin == ShipOrigin::Campaign);
        QCOMPARE(ship.figures, (HullFigures{120.5, 120, 60, 40, 30, 20, 350}));
        QVERIFY(ship.weapons.size() == 1 && ship.weapons[0].slot == "S1" && ship.weapons[0].ammo == 4);
        QCOMPARE(ship.fighterWings, std::vector<FighterWing>{{5}});
        QVERIFY(!design.fleet[1].flagship);
    }

    void objectIdsMayBeAnyText()
    {
        for (const char* save : {"reports/lettered-ids/refused", "reports/lettered-ids/wrong-fleet"})
            QCOMPARE(readSave(dataPath(save)).members.at(0).name, "Mine");
    }

    void readsTheBackupOfACutSaveAndSaysSo()
    {
        const CampaignState state = readSave(dataPath("reports/cut-save-with-backup"));
        QCOMPARE(state.members.size(), 1U);
        VERIFY_CONTAINS(textOf(state.warnings), "its backup, campaign.xml.bak, was read instead");

        const Scratch zipped;
        zipped.write("campaign.zip", "PK");
        writeZip(zipped.path("campaign.zip.bak"), campaignXml());
        QCOMPARE(readSave(zipped.root()).members.at(0).id, "a");
    }

    void followsAReferenceAtEveryStep()
    {
        const Design design = TestGame()
                                  .import(R"(<CampaignEngine z="1">
            <stored nSf="player"><m z="20"><FMmbr z="21" id="stored" iF="true"><savedVariant hId="skiff">
                <wpn z="9"><e><st>S</st><st>flak</st></e></wpn></savedVariant></FMmbr></m></stored>
            <memory z="8" hId="skiff"><wpn ref="9"/></memory>
            <target z="7" id="a" sN="Ægir &amp; Co"><savedVariant ref="8"/></target>
            <list z="6"><FMmbr ref="7"/></list> <data z="5"><m ref="6"/></data> <f z="4"><fD ref="5"/></f>
            <held z="3"><activeWing>4</activeWing></held>
            <playerFleet ref="4"/>
            <modAndPluginData><persistentData><e><st>deep_formations_config</st>
                <com.mymod.formation.FormationConfig ref="3"/></e></persistentData></modAndPluginData>
            </CampaignEngine>)")
                                  .design;
        QCOMPARE(design.fleet.size(), 1U);
        QCOMPARE(design.fleet[0].name, "Ægir & Co");
        QCOMPARE(design.fleet[0].weapons.size(), 1U);
        QCOMPARE(design.activeWing, 4);
    }

    void fallsBackOnTheStockVariantAndThenOnAStandIn()
    {
        const TestGame game;
        game.write("data/variants/v.variant",
                   "{variantId:skiff_Strike, hullId:skiff, weaponGroups:[{weapons:{S:dart}}]}");
        const auto [design, warnings] = game.import(
            campaignXml({.members = "<FMmbr id='a' sid='skiff_Strike'/><FMmbr id='b' sid='skiff_Hull'/>" +
                                    memberXml("c", "alien_default_D") +
                                    memberXml("d", "skiff", "<wpn><e><st>S</st><st>ray</st></e></wpn>")}));
        QVERIFY(design.fleet.at(0).hasStrikeMissiles());
        QVERIFY(design.fleet.at(1).hull == "skiff" && !design.fleet.at(1).standIn);
        QVERIFY(design.fleet.at(2).hull == "alien" && design.fleet.at(2).standIn);
        VERIFY_CONTAINS(textOf(warnings), "Ship c: the hull \"alien\" is not in the catalog");
        VERIFY_CONTAINS(textOf(warnings),
                        "Ship d: these weapons are not in the catalog, and are left out: ray");
    }

    void keepsDebrisThatMeansSomething()
    {
        const QByteArray row = modTag("SlotData", "<isAdmiral>true</isAdmiral>") + modTag("SlotData", "") +
                               modTag("SlotData", "<shipId>sold</shipId><tightness>3</tightness>");
        const QByteArray grid =
            "<grid>" + modTag("SlotData-array", "") + modTag("SlotData-array", row) + "</grid>";
        const QByteArray wings =
            "<wings>" + modTag("WingFormation", "") + modTag("WingFormation", grid) + "</wings>";
        const QByteArray groups = "<groups>" + groupXml("idle", "") +
                                  groupXml("a", "<shipClass>FRIGATE</shipClass><role>SUPPORT</role>") +
                                  "</groups>";
        const Design design =
            TestGame()
                .import(campaignXml({.persistentData = "<e><st>deep_formations_config</st>" +
                                                       modTag("FormationConfig", wings) +
                                                       "</e><e><st>deep_formations_escort_config</st>" +
                                                       modTag("EscortConfig", groups) + "</e>"}))
                .design;

        QCOMPARE(design.wings[1].slots, std::vector{named({1, 2}, "sold", Tightness::Lock)});
        QCOMPARE(design.escortGroups, (std::vector<EscortGroup>{
                                          {"a", {{{.shipClass = HullSize::Frigate}, EscortRole::Support}}}}));
        const auto breaches = checkRules(design);
        QCOMPARE(breaches.size(), 2U);
        QVERIFY(breaches[0].rule == Rule::EscortIsNamed && breaches[1].rule == Rule::ShipIsInFleet);
    }

    void takesTheSpacingFromLunaLib()
    {
        const TestGame game;
        const char* settings = "saves/common/LunaSettings/deep_formations.json.data";
        game.write(settings, R"({"formation_col_spacing":700,"formation_row_spacing":900})");
        QCOMPARE(game.import(campaignXml()).design.spacing, (Spacing{700, 900}));
        game.write(settings, "{cut");
        VERIFY_CONTAINS(textOf(game.import(campaignXml()).warnings), "deep_formations.json.data: line 1");
    }

    void readsTheFileThatTheDescriptorNames()
    {
        const TestGame game;
        const QString save = game.addSave("é", campaignXml({.playerId = "plain"}));
        writeZip(game.path("saves/é/campaign.zip"), campaignXml({.playerId = "zipped"}));
        QCOMPARE(readSave(save).campaign.playerId, "plain");
        game.write("saves/é/descriptor.xml", "<SaveGameData><compressed>true</compressed></SaveGameData>");
        QCOMPARE(readSave(save).campaign.playerId, "zipped");
    }

    void listsSavesNewestFirst()
    {
        const TestGame game;
        game.addSave("Ada", "", "2026-03-01 10:00:00.5 UTC");
        game.addSave("Bo", "", "2026-04-01 09:30:00.429 UTC");
        game.addSave("Bo.bak", "");
        game.addSave("Bo.inprogress", "");
        game.write("saves/common/x", "");
        game.write("saves/cut/descriptor.xml", "<SaveGameData>");

        const auto [saves, warnings] = listSaves(game.install());
        QCOMPARE(saves.size(), 2U);
        QCOMPARE(saves[0].characterName, u"Bo");
        QCOMPARE(saves[0].saved, QDateTime({2026, 4, 1}, {9, 30, 0, 429}, Qt::UTC));
        QCOMPARE(warnings.size(), 1U);
    }
};

ECHELON_SUITE(ImportTest)

} // namespace echelon::test

#include "import_test.moc"
