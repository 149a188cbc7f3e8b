#include "core/catalog/outfitting.h"
#include "tests/game/fixtures.h"
#include "tests/support/suite.h"

namespace echelon::test {

class CatalogTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void pairsRowsWithFilesByTheIdInside()
    {
        TestGame game;
        game.addMod("m");
        game.write("mods/m/data/hulls/ship_data.csv", "name,id\nGhost,ghost\nGnat,gnat");
        game.write("data/hulls/other_name.ship", "{hullId:gnat, hullSize:FIGHTER, collisionRadius:2f}");
        game.write("data/hulls/rowless.ship", shipFile("rowless"));
        game.write("data/hulls/cut.ship", "{hullId:");

        const Catalog catalog = game.catalog();
        QCOMPARE(catalog.hulls.size(), 2U);
        QCOMPARE(catalog.hulls.at("gnat").figures.collisionRadius, 2);
        QVERIFY(!catalog.hulls.at("gnat").joinsFleets() && catalog.hulls.at("skiff").joinsFleets());
        QCOMPARE(catalog.hull("skiff_default_D"), catalog.hull("skiff"));
        VERIFY_CONTAINS(textOf(catalog.warnings), "row \"ghost\": skipped");
        QVERIFY(!textOf(catalog.warnings).contains(u"rowless"));
        VERIFY_CONTAINS(textOf(catalog.warnings), "cut.ship: line 1");
    }

    void takesAWeaponsTypeFromItsFile()
    {
        const TestGame game;
        game.write("data/weapons/weapon_data.csv",
                   "id,type,range,ammo,hints\nx,KINETIC,900,,\"STRIKE, PD_ALSO\"");
        game.write("data/shipsystems/wpn/x.wpn", R"({"id":"x","type":"MISSILE"})");
        const Weapon weapon = game.catalog().weapons.at("x").weapon;
        QVERIFY(weapon.type == WeaponType::Missile && weapon.range == 900 && !weapon.ammo &&
                weapon.pointDefence);
        QCOMPARE(weapon.fire.value().damageType, DamageType::Kinetic);
    }

    void readsVariantsAtAnyDepth()
    {
        const TestGame game;
        game.write(
            "data/variants/deep/er/v.variant",
            R"({variantId:one, hullId:skiff, weaponGroups:[{weapons:{S1:"dart"}}], wings:["", gnat_wing],
                       hullMods:[a,,b], permaMods:[c], modules:{"S1":"v"}})");
        game.write("data/variants/w.variant", R"({variantId:two, hullId:skiff, modules:[{"S1":"v"}]})");
        game.write("data/variants/x.variant", "{variantId:orphan, hullId:absent}");

        const Catalog catalog = game.catalog();
        QCOMPARE(catalog.variantsOf(catalog.hulls.at("skiff")).size(), catalog.variants.size());
        const StockVariant& one = catalog.variants.at("one");
        QCOMPARE(one.fitting, (Fitting{{{"S1", "dart"}}, {"", "gnat_wing"}, {"a", "b", "c"}}));
        QVERIFY(catalog.variants.contains("two"));
    }

    void chainsSkinsAndMergesPartialOnes()
    {
        TestGame game;
        game.write(
            "data/hulls/skiff.ship",
            shipFile("skiff", "builtInWeapons:{A:dart,B:dart,C:dart}, builtInMods:[old], builtInWings:[w]"));
        game.write(
            "data/hulls/skins/z.skin",
            "{skinHullId:z, baseHullId:skiff, hullName:Zed, removeBuiltInWeapons:[A], removeWeaponSlots:[B],"
            "builtInWeapons:{A:flak}, removeBuiltInMods:[old], removeBuiltInWings:[w], fighterBays:0}");
        game.write("data/hulls/skins/sub/a.skin", "{skinHullId:a, baseHullId:z, builtInMods:[new]}");
        game.addMod("m");
        game.write("mods/m/data/hulls/skins/z.skin", "{maxSpeed:77}");

        const CatalogHull skin = game.catalog().hulls.at("a");
        QCOMPARE(skin.name, "Zed");
        QCOMPARE(skin.figures, (HullFigures{120.5, 77, 60, 40, 30, 20, 350}));
        QCOMPARE(skin.fighterBays, 0);
        QCOMPARE(skin.builtIn, (Fitting{{{"A", "flak"}, {"C", "dart"}}, {}, {"new"}}));
    }

    void refusesSkinsThatLoopOrLackABase()
    {
        const TestGame game;
        game.write("data/hulls/skins/a.skin", "{skinHullId:a, baseHullId:b}");
        game.write("data/hulls/skins/b.skin", "{skinHullId:b, baseHullId:a}");
        game.write("data/hulls/skins/c.skin", "{skinHullId:c, baseHullId:absent}");
        const Catalog catalog = game.catalog();
        QCOMPARE(catalog.hulls.size(), 1U);
        VERIFY_CONTAINS(textOf(catalog.warnings), "its base \"b\" leads into a loop");
        VERIFY_CONTAINS(textOf(catalog.warnings), "its base \"absent\" is missing");
    }

    void findsSpritesAndOutlines()
    {
        TestGame game;
        game.write(
            "data/hulls/skiff.ship",
            shipFile("skiff",
                     "spriteName:'Graphics/SKIFF.png', height:100, center:[20,30], bounds:[9,0,-5,4,-5,-4]"));
        const QString coreImage = game.write("graphics/skiff.png", "");
        const CatalogHull hull = game.catalog().hulls.at("skiff");
        QCOMPARE(hull.sprite.path, coreImage);
        QCOMPARE(hull.sprite.centre, QPointF(20, 70));
        QCOMPARE(hull.outline, (std::vector<Vec2>{{9, 0}, {-5, 4}, {-5, -4}}));

        game.addMod("m");
        const QString modImage = game.write("mods/m/Graphics/SKIFF.png", "");
        QCOMPARE(game.catalog().hulls.at("skiff").sprite.path, modImage);
    }

    void keepsAHullWhoseOutlineIsBroken()
    {
        const TestGame game;
        game.write("data/hulls/skiff.ship", shipFile("skiff", "bounds:[220 .0, 1]"));
        QVERIFY(game.catalog().hulls.at("skiff").outline.empty());
        VERIFY_CONTAINS(textOf(game.catalog().warnings), "bounds[0]");
    }

    void unitesBuiltInAndFittedParts()
    {
        const TestGame game;
        game.write("data/hulls/skiff.ship",
                   shipFile("skiff", "builtInWeapons:{A:dart}, builtInWings:[gnat_wing]"));
        const Catalog catalog = game.catalog();
        const auto outfit = [&](const Fitting& fitting) {
            return outfitShip(catalog, catalog.hulls.at("skiff"), fitting);
        };
        const std::vector<Weapon> weapons = outfit({.weapons = {{"A", "dart"}, {"B", "flak"}}}).weapons;
        QVERIFY(weapons.size() == 2 && weapons[0].id == "dart" && weapons[1].id == "flak");
        QCOMPARE(outfit({.wings = {"gnat_wing"}}).fighterWings, (std::vector<FighterWing>{{5}, {5}}));
        QCOMPARE(outfit({.wings = {"gnat_wing", ""}}).fighterWings.size(), 1U);
    }

    void reportsProgressAndCancels()
    {
        const TestGame game;
        double reached = 0;
        const auto report = [&](double fraction) { reached = fraction; };
        loadCatalog(game.install(), {report});
        QCOMPARE(reached, 1.0);
        reached = 0;
        QVERIFY_THROWS_EXCEPTION(LoadCancelled,
                                 loadCatalog(game.install(), {report, [&] { return reached > 0; }}));
        QVERIFY(reached < 1);
    }
};

ECHELON_SUITE(CatalogTest)

} // namespace echelon::test

#include "catalog_test.moc"
