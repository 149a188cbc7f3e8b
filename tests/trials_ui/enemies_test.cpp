#include "core/io/built_in.h"
#include "core/io/design_file.h"
#include "tests/game_ui/player.h"
#include "tests/support/suite.h"
#include "tests/trials_ui/choosing.h"
#include "widgets/preview/playback.h"
#include "widgets/preview/preview_view.h"
#include "widgets/style/number_field.h"

#include <QDialog>
#include <QLineEdit>

namespace echelon::test {

class EnemiesTest : public QObject {
    Q_OBJECT

    static void addReefFolk(const TestGame& game)
    {
        game.write("data/hulls/ship_data.csv",
                   "name,id,max speed,supplies/rec,tags\nSkiff,skiff,100,10,reef\n");
        game.write("data/variants/skiff_A.variant",
                   "{variantId:skiff_A, hullId:skiff, weaponGroups:[{weapons:{S:dart}}]}");
        game.write("data/world/factions/factions.csv", "faction\ndata/world/factions/r.faction\n");
        game.write("data/world/factions/default_ship_roles.json", "{combatMedium:{skiff_A:1}}");
        game.write("data/world/factions/r.faction",
                   "{id:reef, displayName:'Reef folk', knownShips:{tags:[reef]}}");
    }

    /// Returns how many hostiles the new scenario has.
    static int fight(Editor& editor, const std::function<void(QDialog&)>& choose)
    {
        editor.onDialog([&](QDialog& dialog) {
            choose(dialog);
            if (dialog.isVisible())
                clickLabelled(dialog, "Fight");
            if (dialog.isVisible())
                dialog.reject();
        });
        editor.trigger("scenario.battle");
        editor.playback().setPlaying(false);
        return editor.design().scenarios.empty() ? 0 : editor.design().scenarios.back().hostileCount();
    }

private Q_SLOTS:
    void aBuiltInEnemyServesWithoutTheGameAndTheScenarioFollowsTheTab()
    {
        Editor editor(smallSquadron());
        const EnemyFleet enemy = builtInEnemies().front();
        QCOMPARE(fight(editor, [&](QDialog& dialog) { clickEnemy(dialog, enemy.name); }),
                 std::ssize(enemy.ships));
        QVERIFY(editor.playback().choice().name.startsWith(enemy.name));
        editor.workspace().selection.setWing(1);
        editor.settle();
        QCOMPARE(editor.playback().choice().scenario, 0);
        QCOMPARE(editor.playback().now().controller().wing(), 1);

        const QRectF view = editor.preview().viewport()->rect();
        for (const Ship& ship : editor.playback().now().world().ships)
            QVERIFY(view.contains(editor.preview().camera().toScreen(ship.position)));

        editor.onDialog([&](QDialog& dialog) {
            clickEnemy(dialog, enemy.name);
            clickLabelled(dialog, "Add");
        });
        editor.trigger("scenario.addEnemy");
        QCOMPARE(editor.design().scenarios[0].hostileCount(), 2 * std::ssize(enemy.ships));
        QVERIFY(editor.workspace().document.breaches().empty());
    }

    void aFactionBringsSoManyDp()
    {
        const TestGame game;
        addReefFolk(game);
        Player player(smallSquadron());
        player.pointAt(game);
        const int hostiles = fight(player, [&](QDialog& dialog) {
            clickEnemy(dialog, QStringLiteral("Reef folk"));
            player.find<NumberField>("Size of the enemy's fleet")->setValue(70);
        });
        QCOMPARE(hostiles, 7);
        QCOMPARE(player.design().scenarios[0].name, "Reef folk, 70 DP");
    }

    void aFleetOfTheSaveIsFoundByItsFaction()
    {
        const TestGame game;
        addReefFolk(game);
        game.addSave("s",
                     campaignXml({.before = "<Flt z='f1' n='Marauders'><o><id>reef</id></o><fD><m>"
                                            "<FMmbr sid='skiff_A'/><FMmbr sid='skiff_A'/></m></fD></Flt>"}));
        Player player(smallSquadron());
        player.pointAt(game);
        const int hostiles = fight(player, [&](QDialog& dialog) {
            clickEnemy(dialog, QStringLiteral("Reef folk"));
            clickEnemy(dialog, QStringLiteral("Marauders"));
            clickEnemy(dialog, builtInEnemies().front().name);
            QTest::keyClicks(player.find<QLineEdit>("Search the enemies"), QStringLiteral("reef mara"));
        });
        QCOMPARE(hostiles, 2);
        QVERIFY(player.design().scenarios[0].name.starts_with("Marauders (Reef folk)"));
    }

    void aVariantIsOneClickAndFillsTheDp()
    {
        const TestGame game;
        addReefFolk(game);
        Player player(smallSquadron());
        player.pointAt(game);
        const int hostiles = fight(player, [&](QDialog& dialog) {
            clickEnemy(dialog, QStringLiteral("Skiff skiff_A"));
            player.find<NumberField>("Size of the enemy's fleet")->setValue(35);
        });
        QCOMPARE(hostiles, 3);
        QVERIFY(player.workspace().document.breaches().empty());
    }

    void hullsArePickedInTheBrowser()
    {
        const TestGame game;
        Player player(smallSquadron());
        player.pointAt(game);
        const int hostiles = fight(player, [&](QDialog& dialog) {
            QTimer::singleShot(0, &dialog, [&] {
                auto* browser = dialog.findChild<QDialog*>();
                clickLabelled(*browser, "Add to Enemy");
                clickLabelled(*browser, "Add to Enemy");
                browser->reject();
            });
            clickLabelled(dialog, "Mix Hulls");
        });
        QCOMPARE(hostiles, 2);
        QCOMPARE(player.design().fleet.size(), 4U);
    }

    void anotherDesignKeepsItsShipsWhole()
    {
        const Scratch scratch;
        saveDesign(smallSquadron(), scratch.path("rival.formation.json"));
        Editor editor(smallSquadron());
        const int hostiles = fight(editor, [&](QDialog& dialog) {
            QTimer::singleShot(0, &dialog, [&] {
                auto* files = dialog.findChild<QDialog*>();
                files->findChild<QLineEdit*>(QStringLiteral("fileNameEdit"))
                    ->setText(scratch.path("rival.formation.json"));
                files->accept();
            });
            clickLabelled(dialog, "Another Design");
            QCOMPARE(dialog.result(), QDialog::Accepted); // Choosing the file is the third click.
        });
        QCOMPARE(hostiles, 4);
        QVERIFY(editor.design().scenarios[0].groups[0].ships[0].spec.weapons ==
                smallSquadron().fleet[0].weapons);
        QVERIFY(editor.workspace().document.breaches().empty());
    }
};

ECHELON_SUITE(EnemiesTest)

} // namespace echelon::test

#include "enemies_test.moc"
