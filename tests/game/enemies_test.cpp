#include "core/catalog/factions.h"
#include "core/io/built_in.h"
#include "core/model/roster.h"
#include "tests/game/fixtures.h"
#include "tests/support/suite.h"

namespace echelon::test {

class EnemiesTest : public QObject {
    Q_OBJECT

    static void addFaction(const TestGame& game)
    {
        game.write("data/hulls/ship_data.csv",
                   "name,id,max speed,supplies/rec,tags\nSkiff,skiff,100,10,\"a, reef\"\nYawl,yawl,90,4,\n");
        game.write("data/hulls/yawl.ship", shipFile("yawl"));
        for (const QByteArray variant : {"skiff_A", "skiff_B", "yawl_A"}) {
            game.write(("data/variants/" + variant + ".variant").constData(),
                       "{variantId:" + variant + ", hullId:" + variant.chopped(2) +
                           ", weaponGroups:[{weapons:{S:dart}}]}");
        }
        game.write("data/world/factions/factions.csv",
                   "faction\ndata/world/factions/r.faction\ndata/world/factions/n.faction\n");
        game.write("data/world/factions/default_ship_roles.json",
                   "{combatMedium:{skiff_A:1, skiff_B:1, yawl_A:1, gone:1, fallback:{combatSmall:1}}}");
        game.write("data/world/factions/r.faction",
                   "{id:reef, displayName:'reef folk', knownShips:{tags:[reef,]}, "
                   "variantOverrides:{skiff_B:1}, factionDoctrine:{carriers:5, aggression:5}}");
        game.write("data/world/factions/n.faction", "{id:nobody}");
    }

private Q_SLOTS:
    void aFactionFieldsTheHullsThatItKnows()
    {
        TestGame game;
        addFaction(game);
        Catalog catalog = game.catalog();
        QCOMPARE(catalog.factions.size(), 1U);
        const Faction& reef = catalog.factions.at("reef");
        QCOMPARE(reef.name, "Reef folk");
        QVERIFY(reef.ships.size() == 1 && reef.ships[0].variantId == "skiff_B");
        const std::vector<ShipSpec> fleet = factionFleet(catalog, reef, 58, 7);
        QCOMPARE(fleet.size(), 5U);
        QCOMPARE(fleet[4].personality, Personality::Reckless);
        QCOMPARE(factionFleet(catalog, reef, 1, 7).size(), 1U);
        QCOMPARE(factionFleet(catalog, reef, 400, 7).size(), 39U);

        game.addMod("m");
        game.write("mods/m/data/world/factions/r.faction", "{knownShips:{hulls:[yawl]}}");
        catalog = game.catalog();
        QCOMPARE(catalog.factions.at("reef").ships.size(), 2U);
    }

    void listsTheFleetsOfASaveWhereverTheyStand()
    {
        const TestGame game;
        addFaction(game);
        const QString save = game.addSave("s", campaignXml({.before = R"(
            <who z="p" pid="timid"><n f="Bo" l="Lee"/><stats l="3"><s>{"helmsmanship":2,"support_doctrine":1}</s></stats></who>
            <place z="sys" dN="Tern"/>
            <Flt z="f1" n="Patrol"><o><id>reef</id></o><cL ref="sys"/><fD><m>
                <FMmbr id="1" sid="skiff_A" sN="One"><c ref="p"/></FMmbr><FMmbr id="2" sid="skiff_A"/></m><c ref="p"/></fD>
                <target cl="Flt" z="f2" n="Bounty"><o><id>neutral</id></o><inflater><p><factionId>pirates</factionId></p></inflater>
                    <fD><m><FMmbr sid="yawl_A"/></m></fD></target></Flt>
            <Flt ref="f2"/> <Flt z="f3" n="Seed"/>
            <Flt z="f4" n="Station" sM="true"><fD><m><FMmbr sid="yawl_A"/></m></fD></Flt>)"}));

        const std::vector<SavedFleet> fleets = readSavedFleets(save).fleets;
        QCOMPARE(fleets.size(), 2U);
        QCOMPARE(fleets[0].name + fleets[0].factionId, "Bountypirates");
        QCOMPARE(fleets[1].name + fleets[1].factionId + fleets[1].system, "PatrolreefTern");
        const std::vector<ShipSpec> ships = shipsOf(fleets[1], game.catalog());
        QCOMPARE(ships.at(0).officer, (Officer{"Bo Lee", 3}));
        QCOMPARE(std::tuple(ships[0].figures.maxSpeed, ships[0].dp, ships[0].personality),
                 std::tuple(125.0, 10.0, Personality::Timid));
        QCOMPARE(std::tuple(ships.at(1).figures.maxSpeed, ships[1].dp, ships[1].personality),
                 std::tuple(115.0, 8.0, Personality::Reckless));
    }

    void theBuiltInEnemiesGrowToAFullDeployment()
    {
        double smaller = 0;
        for (const EnemyFleet& enemy : builtInEnemies()) {
            const double dp = deployedDp({.fleet = enemy.ships});
            QVERIFY(dp > smaller && dp <= defaultBudget);
            smaller = dp;
        }
        QVERIFY(smaller > 0.95 * defaultBudget);
    }
};

ECHELON_SUITE(EnemiesTest)

} // namespace echelon::test

#include "enemies_test.moc"
