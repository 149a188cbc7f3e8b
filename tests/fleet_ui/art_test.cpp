#include "tests/support/scratch.h"
#include "tests/support/suite.h"
#include "widgets/style/ship_art.h"

#include <QBitmap>
#include <QPainter>

namespace echelon::test {

class ArtTest : public QObject {
    Q_OBJECT

    /// The pixels that `paint` covers on a page of 200 by 200.
    static QRect coveredBy(const std::function<void(QPainter&)>& paint)
    {
        QImage image(200, 200, QImage::Format_ARGB32);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        paint(painter);
        painter.end();
        return QRegion(QBitmap::fromImage(image.createAlphaMask())).boundingRect();
    }

    static bool isAbout(const QRect& found, const QRect& expected)
    {
        const QMargins edge(3, 3, 3, 3);
        return (expected + edge).contains(found) && found.contains(expected - edge);
    }

    /// Both are 40 su wide and 60 long, with the ship's position 10 su from the stern and from the port side.
    static void checkHull(const ShipArt& art, ShipSpec ship)
    {
        ship.figures.collisionRadius = 90;
        const QRect toScale = coveredBy([&](QPainter& page) {
            art.paintShip(page, ship, {{100, 100}, 90, Qt::green});
        });
        QVERIFY(isAbout(toScale, {90, 50, 40, 60}));
        const QRect parked = coveredBy([&](QPainter& page) {
            art.paintParkedShip(page, ship, {{100, 100}, 60, Qt::green});
        });
        QVERIFY(isAbout(parked, {60, 40, 80, 120}));
    }

private Q_SLOTS:
    void aSpriteHasItsTrueSizeAndCentre()
    {
        QImage image(100, 100, QImage::Format_ARGB32);
        image.fill(Qt::transparent);
        QPainter(&image).fillRect(20, 30, 40, 60, Qt::red);
        const Scratch scratch;
        const HullSprite sprite{scratch.path("hull.png"), {30, 80}};
        QVERIFY(image.save(sprite.path));
        checkHull(ShipArt([&](std::string_view) { return &sprite; }), {});
    }

    void withoutASpriteTheOutlineIsDrawn()
    {
        checkHull(ShipArt(), {.outline = {{50, 10}, {50, -30}, {-10, -30}, {-10, 10}}});
    }
};

ECHELON_SUITE(ArtTest)

} // namespace echelon::test

#include "art_test.moc"
