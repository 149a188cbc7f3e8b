#include "tests/game_ui/player.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"
#include "widgets/game/hull_model.h"
#include "widgets/grid/grid_view.h"

#include <QAbstractItemModelTester>
#include <QBuffer>
#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLineEdit>
#include <QListView>
#include <QPainter>
#include <QPushButton>
#include <QScreen>

#ifdef QT_SVG_LIB
#include <QSvgGenerator>
#endif

namespace echelon::test {

class InstallTest : public QObject {
    Q_OBJECT

    /// Magenta, which the theme has no use for, in a wide clear margin.
    static void giveSkiffASprite(const TestGame& game)
    {
        game.write("data/hulls/skiff.ship", shipFile("skiff", "spriteName:'graphics/skiff.png'"));
        QImage image(120, 120, QImage::Format_ARGB32);
        image.fill(Qt::transparent);
        QPainter(&image).fillRect(45, 30, 30, 60, Qt::magenta);
        QVERIFY(image.save(game.write("graphics/skiff.png", {})));
    }

    static int pixelsLike(const QImage& image, QColor wanted, int tolerance)
    {
        int count = 0;
        for (int y = 0; y < image.height(); ++y) {
            for (int x = 0; x < image.width(); ++x) {
                const QColor colour = image.pixelColor(x, y);
                const int gap = std::max({std::abs(colour.red() - wanted.red()),
                                          std::abs(colour.green() - wanted.green()),
                                          std::abs(colour.blue() - wanted.blue())});
                count += gap <= tolerance ? 1 : 0;
            }
        }
        return count;
    }

    /// As it stands on the screen, without being asked to paint.
    static bool showsSprite(const QWidget* widget)
    {
        const QRect area(widget->mapTo(widget->window(), QPoint()), widget->size());
        const QPixmap window = widget->screen()->grabWindow(widget->window()->winId());
        return pixelsLike(window.copy(area).toImage(), Qt::magenta, 90) > 0;
    }

    static Design wingOfASkiff()
    {
        Design design = fleetOf(1);
        design.ship("a")->hull = "skiff";
        design.wings[0].slots = {named({1, 1}, "a", Tightness::Hold)};
        return design;
    }

private Q_SLOTS:
    void spritesReplaceSilhouettes()
    {
        const TestGame game;
        giveSkiffASprite(game);
        Player player(wingOfASkiff());
        QVERIFY(!showsSprite(&player.grid()));
        player.pointAt(game);
        QVERIFY(eventually([&] { return showsSprite(&player.grid()); }));
        QVERIFY(eventually([&] { return showsSprite(player.find<QListView>("Ships")); }));
    }

    void aSpriteTurnsAndIsEdgedInItsColour()
    {
        const TestGame game;
        giveSkiffASprite(game);
        ShipArt art;
        art.useSprites(spritesOf(std::make_shared<Catalog>(game.catalog())));
        const auto paint = [&](QPaintDevice* device) {
            QPainter painter(device);
            art.paintShip(painter, {.hull = "skiff", .figures = {.collisionRadius = 40}},
                          {{50, 50}, 40, Qt::green, 0});
        };
        QImage image(100, 100, QImage::Format_RGB32);
        image.fill(Qt::black);
        paint(&image);
        QVERIFY(image.pixelColor(75, 50).red() > 200);
        QCOMPARE(image.pixelColor(50, 25), QColor(Qt::black));
        QVERIFY(pixelsLike(image, Qt::green, 130) > 50);

#ifdef QT_SVG_LIB
        QBuffer svg;
        QSvgGenerator generator;
        generator.setOutputDevice(&svg);
        paint(&generator);
        QVERIFY(svg.data().contains("<image"));
#endif
    }

    void aBrokenSpriteLeavesTheSilhouette()
    {
        const TestGame game;
        giveSkiffASprite(game);
        game.write("graphics/skiff.png", "not an image");
        Player player(wingOfASkiff());
        const auto cell = [&] {
            return player.grid().viewport()->grab(player.grid().cellRect({1, 1})).toImage();
        };
        const QImage before = cell();
        player.pointAt(game);
        // Drawn off screen, a sprite is read at once.
        QVERIFY(!player.workspace().art.shipIcon(*player.design().ship("a"), Qt::white).pixmap(32).isNull());
        QCOMPARE(cell(), before);
    }

    void aWrongFolderIsRefused()
    {
        const Scratch empty;
        Player player(Design{});
        bool mayAccept = true;
        player.onDialog([&](QDialog& dialog) {
            player.find<QLineEdit>("Starsector")->setText(empty.root());
            mayAccept = dialog.findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok)->isEnabled();
            dialog.reject();
        });
        player.trigger("game.folders");
        QVERIFY(!mayAccept);
    }

    void theNextLaunchReadsTheGameAndNamesSkippedMods()
    {
        TestGame game;
        game.addMod("sound");
        game.addMod("rotten");
        game.write("mods/rotten/mod_info.json", "{id:");
        Player first(Design{});
        first.pointAt(game);

        Player second(Design{});
        second.waitForJobs();
        second.readReport();
        second.clickButton("game.warnings");
        VERIFY_CONTAINS(second.report(), "Mods loaded: 1. Skipped: rotten.");
        VERIFY_CONTAINS(second.report(), "mod_info.json");
    }

    void theBrowserFindsAHullAndAddsItsVariant()
    {
        TestGame game;
        game.write("data/variants/v.variant",
                   "{variantId:v, displayName:Strike, hullId:skiff, weaponGroups:[{weapons:{S:dart}}]}");
        game.addMod("m");
        game.write("mods/m/data/hulls/skins/s.skin", "{skinHullId:swift, baseHullId:skiff, hullName:Arrow}");
        Player player(Design{});
        player.pointAt(game);
        player.onDialog([&](QDialog& dialog) {
            const QAbstractItemModelTester tester(player.find<HullModel>());
            auto* search = player.find<QLineEdit>("Search the hulls");
            pressEnterIn(dialog);
            QTest::keyClicks(search, QStringLiteral("strike core"));
            pressEnterIn(dialog);
            QTest::keyClick(player.find<QComboBox>("Variant"), Qt::Key_Down);
            pressEnterIn(dialog);
            QTest::keyClicks(search, QStringLiteral(" nothing"));
            pressEnterIn(dialog);
            dialog.reject();
        });
        player.trigger("game.hulls");

        const std::vector<ShipSpec>& fleet = player.design().fleet;
        QCOMPARE(fleet.size(), 3U);
        QCOMPARE(fleet[0].name, "Arrow");
        QCOMPARE(fleet[1].weapons.size(), 1U);
        QVERIFY(fleet[2].hull == "skiff" && fleet[2].weapons.empty());
    }
};

ECHELON_SUITE(InstallTest)

} // namespace echelon::test

#include "install_test.moc"
