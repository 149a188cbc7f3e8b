#include "tests/game/fixtures.h"
#include "tests/support/suite.h"

#include <QDir>

namespace echelon::test {

class ModsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void findsEachLayout_data()
    {
        QTest::addColumn<QByteArray>("chosen");
        QTest::addColumn<QByteArray>("core");
        QTest::addColumn<QByteArray>("root");
        const auto row = [](const char* name, const QByteArray& chosen, const QByteArray& core,
                            const QByteArray& root) { QTest::newRow(name) << chosen << core << root; };
        row("Linux", "jeu é", "jeu é", "jeu é");
        row("Windows", "g", "g/starsector-core", "g");
        row("Windows, by its core", "g/starsector-core/", "g/starsector-core", "g");
        row("macOS", "S.app", "S.app/Contents/Resources/Java", "S.app");
        row("macOS, by its parent", "a", "a/Starsector.app/Contents/Resources/Java", "a/Starsector.app");
    }

    void findsEachLayout()
    {
        QFETCH(QByteArray, chosen);
        QFETCH(QByteArray, core);
        QFETCH(QByteArray, root);
        const Scratch scratch;
        scratch.write((core + "/data/hulls/ship_data.csv").constData(), "id");
        const GameInstall install = GameInstall::at(scratch.path(chosen.constData()));
        QCOMPARE(install.core, scratch.path(core.constData()));
        QCOMPARE(install.mods, scratch.path((root + "/mods").constData()));
        QCOMPARE(install.saves, scratch.path((root + "/saves").constData()));
    }

    void refusesAFolderWithoutAGame()
    {
        const Scratch scratch;
        VERIFY_CONTAINS(errorOf([&] { GameInstall::at(scratch.root()); }), "not Starsector's folder");
    }

    void takesFoldersThatLieApart()
    {
        const TestGame a;
        TestGame b;
        b.addMod("far");
        const Catalog catalog = loadCatalog(a.install().withFolders({.mods = b.path("mods")}));
        QCOMPARE(catalog.mods.size(), 1U);
        QVERIFY(catalog.hull("skiff"));
    }

    void loadsNoModWithoutTheEnabledList()
    {
        const TestGame game;
        game.write("mods/x/mod_info.json", "{id:x}");
        QVERIFY(game.catalog().mods.empty());
        QCOMPARE(textOf(game.catalog().warnings), QString());
    }

    void skipsAndNamesBrokenMods()
    {
        TestGame game;
        for (const char* id : {"good", "twice", "y"})
            game.addMod(id);
        game.addMod("climber", "replace:['../../x']");
        QVERIFY(QDir().mkpath(game.path("mods/x")));
        game.addMod("y");
        game.write("mods/y/mod_info.json", "{\"id\":");
        game.write("mods/twice/data/hulls/ship_data.csv", "id,mass\nskiff,1\nskiff,2");

        const Catalog catalog = game.catalog();
        QCOMPARE(catalog.mods.size(), 1U);
        QCOMPARE(catalog.hulls.at("skiff").figures.mass, 350);
        VERIFY_CONTAINS(textOf(catalog.warnings), "no mod_info.json here, so the mod x is skipped");
        VERIFY_CONTAINS(textOf(catalog.warnings),
                        qUtf8Printable(QDir::toNativeSeparators(game.path("mods/y/mod_info.json")) +
                                       QStringLiteral(": line 1, column 7: the file ends too soon")));
        VERIFY_CONTAINS(textOf(catalog.warnings), "this id too, so the mod twice is skipped");
        VERIFY_CONTAINS(textOf(catalog.warnings), "leaves the game's folders, so the mod climber is skipped");
    }

    void readsTheDescription()
    {
        TestGame game;
        game.addMod("m", "author:'Ann#42', version:{major:1, minor:'2', patch:3b}, utility:'TRUE'");
        const ModInfo mod = readModInfo(game.path("mods/m"));
        QCOMPARE(mod.author, u"Ann#42");
        QCOMPARE(mod.version, u"1.2.3b");
        QVERIFY(mod.isUtility);
    }

    void theFirstModWinsRowsAndTheLastWinsSpecFiles()
    {
        TestGame game;
        game.addMod("late", "name:Alpha, sortString:zz");
        game.addMod("early", "name:Omega");
        game.write("mods/early/data/hulls/ship_data.csv", "name,id\nEarly,skiff");
        game.write("mods/late/data/hulls/ship_data.csv", "name,id,mass\nLate,skiff,9");
        game.write("mods/early/data/hulls/skiff.ship", "{collisionRadius:1, builtInMods:[a]}");
        game.write("mods/late/data/hulls/skiff.ship", "{collisionRadius:2, builtInMods:[b]}");

        const CatalogHull hull = game.catalog().hulls.at("skiff");
        QCOMPARE(hull.name, "Early");
        QCOMPARE(hull.figures.mass, 0);
        QCOMPARE(hull.figures.collisionRadius, 2);
        QCOMPARE(hull.size, HullSize::Destroyer);
        QCOMPARE(hull.builtIn.hullMods, (std::set<std::string>{"a", "b"}));
    }

    void theEarlierModWinsAnIdAtAnotherPath()
    {
        TestGame game;
        game.addMod("a");
        game.addMod("b");
        game.write("mods/a/data/hulls/z.ship", shipFile("skiff", "builtInMods:[a]"));
        game.write("mods/b/data/hulls/b.ship", shipFile("skiff", "builtInMods:[b]"));
        QCOMPARE(game.catalog().hulls.at("skiff").builtIn.hullMods, std::set<std::string>{"a"});
    }

    void replaceTakesAPathFromOneModAlone()
    {
        TestGame game;
        game.addMod("a", R"(replace:["data\\hulls\\skiff.ship", "data/weapons/weapon_data.csv"])");
        game.addMod("b");
        game.write("mods/a/data/hulls/skiff.ship", "{hullId:skiff, hullSize:CRUISER}");
        game.write("mods/b/data/hulls/skiff.ship", "{collisionRadius:2}");
        game.write("mods/a/data/weapons/weapon_data.csv", "id\nflak");

        const Catalog catalog = game.catalog();
        QCOMPARE(catalog.hulls.at("skiff").figures.collisionRadius, 0);
        QVERIFY(catalog.weapons.contains("flak") && !catalog.weapons.contains("dart"));
    }

    void aTotalConversionLoadsOnlyBesideUtilities()
    {
        TestGame game;
        game.addMod("plain");
        game.addMod("tool", "utility:true");
        game.addMod("world", "totalConversion:'true'");
        QCOMPARE(game.catalog().mods.size(), 2U);
        VERIFY_CONTAINS(textOf(game.catalog().warnings), "the mod plain is skipped");
    }

    void followsLinks()
    {
#ifdef Q_OS_WIN
        QSKIP("Wine cannot make symbolic links, and Windows lets only administrators.");
#endif
        TestGame game;
        const Scratch outside;
        game.addMod("m");
        game.write("mods/m/data/hulls/skiff.ship", "{spriteName:'../../../secret.png'}");
        game.write("mods/m/data/variants/keep.txt", "");
        QVERIFY(QFile::link(outside.write("x.ship", shipFile("skiff", "builtInMods:[linked]")),
                            game.path("mods/m/data/hulls/a.ship")));
        outside.write("v.variant", "{variantId:far, hullId:skiff}");
        QVERIFY(QFile::link(outside.root(), game.path("mods/m/data/variants/linked")));
        QVERIFY(QFile::link(game.path("mods/m/data/variants"), game.path("mods/m/data/variants/loop")));

        const Catalog catalog = game.catalog();
        QVERIFY(catalog.hulls.at("skiff").builtIn.hullMods.contains("linked"));
        QVERIFY(catalog.variants.contains("far"));
        QCOMPARE(catalog.warnings.size(), 0U);
    }

    void followsNoPathThatClimbsOut()
    {
        TestGame game;
        game.addMod("m");
        game.write("mods/m/data/hulls/skiff.ship", "{spriteName:'../../../secret.png'}");
        VERIFY_CONTAINS(textOf(game.catalog().warnings),
                        "spriteName: the path \"../../../secret.png\" leaves");
    }

    void theHigherOfTwoVersionsLoads()
    {
        const Catalog catalog = loadCatalog(GameInstall::at(dataPath("reports/two-versions-of-a-mod")));
        QCOMPARE(catalog.hulls.at("tin_cup").figures.maxSpeed, 120);
        QVERIFY(catalog.hulls.contains("tin_jug"));
        QCOMPARE(textOf(catalog.warnings), QString());

        TestGame game;
        game.addMod("m", "version:'1.10'");
        game.write("mods/z/mod_info.json", "{id:m, version:{major:1, minor:9}}");
        QCOMPARE(game.catalog().mods.at(0).version, u"1.10");
    }

    void theFirstModToReplaceATableWins()
    {
        QCOMPARE(loadCatalog(GameInstall::at(dataPath("reports/two-replacers")))
                     .hulls.at("dinghy")
                     .figures.maxSpeed,
                 111);
    }

    void whatTheGameIgnoresGivesNoWarning()
    {
        TestGame game;
        game.addMod("m");
        game.write("mods/downloads/readme.txt", "");
        game.write("mods/m/data/hulls/spare.ship", shipFile("spare"));
        game.write("mods/m/data/weapons/spare.wpn", "{id:spare, type:ENERGY}");
        QCOMPARE(textOf(game.catalog().warnings), QString());
    }
};

ECHELON_SUITE(ModsTest)

} // namespace echelon::test

#include "mods_test.moc"
