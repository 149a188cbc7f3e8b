#include "core/io/files.h"
#include "tests/support/suite.h"
#include "widgets/style/icon_drawing.h"
#include "widgets/style/icons.h"

#include <QApplication>
#include <QDir>
#include <QPainter>

#ifdef QT_SVG_LIB
#include <QSvgRenderer>
#endif

namespace echelon::test {

class IconsTest : public QObject {
    Q_OBJECT

    static constexpr int side = 64;

    static QImage painted(const std::function<void(QPainter&, const QRectF&)>& paint)
    {
        QImage image(side, side, QImage::Format_RGB32);
        image.fill(Qt::white);
        QPainter painter(&image);
        painter.setRenderHint(QPainter::Antialiasing);
        paint(painter, image.rect());
        return image;
    }

    /// By more than the rounding of an edge's shade.
    static int pixelsApart(const QImage& a, const QImage& b)
    {
        int count = 0;
        for (int y = 0; y < side; ++y) {
            for (int x = 0; x < side; ++x)
                count += std::abs(qGray(a.pixel(x, y)) - qGray(b.pixel(x, y))) > 40 ? 1 : 0;
        }
        return count;
    }

    static QByteArray svgWith(const QByteArray& shapes)
    {
        return R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 16 16">)" + shapes + "</svg>";
    }

private Q_SLOTS:
    void eachIconIsDrawnAsItsFileSays_data()
    {
        QTest::addColumn<QByteArray>("svg");
        for (const QFileInfo& file : QDir(QStringLiteral(":/icons")).entryInfoList())
            QTest::newRow(qPrintable(file.fileName())) << Files::read(file.filePath());
        QTest::newRow("curves") << svgWith(
            R"(<path opacity=".5" d="m1 1 5 0q3 0 3 3C9 9 2 9 1 5zm2 11a3 3 0 0 1 5 0A3 3 0 0 0 14 12"/>)");
    }

    void eachIconIsDrawnAsItsFileSays()
    {
        QFETCH(QByteArray, svg);
        const QImage ours = painted(
            [&](QPainter& painter, const QRectF& box) { IconDrawing(svg).paint(painter, box, Qt::blue); });
        QVERIFY(pixelsApart(ours, painted([](QPainter&, const QRectF&) {})) > 100);
#ifdef QT_SVG_LIB
        const QImage reference = painted([&](QPainter& painter, const QRectF& box) {
            QSvgRenderer(svg.replace("currentColor", "blue")).render(&painter, box);
        });
        QCOMPARE(pixelsApart(ours, reference), 0);
#endif
    }

    void whatCannotBeDrawnIsRefused()
    {
        for (const char* shapes :
             {"<text>A</text>", R"x(<g transform="scale(2)"/>)x", R"(<path d="M1 1s1 1 2 2"/>)",
              R"(<path d="M1"/>)", R"(<path d="M1 1z 2"/>)", R"(<g fill="nonsense"/>)", "<g>"})
            QVERIFY_THROWS_EXCEPTION(std::invalid_argument, IconDrawing(svgWith(shapes)));
    }

    void anIconFollowsThePaletteAndTheScale()
    {
        const QIcon play = icon("play");
        const QPalette usual = QApplication::palette();
        for (const QColor colour : {Qt::red, Qt::green}) {
            QPalette palette = usual;
            palette.setColor(QPalette::ButtonText, colour);
            QApplication::setPalette(palette);
            const QImage image = play.pixmap(QSize(16, 16), 1.5).toImage();
            QCOMPARE(image.size(), QSize(24, 24));
            QCOMPARE(image.pixelColor(12, 12), colour);
        }
        QApplication::setPalette(usual);
    }
};

ECHELON_SUITE(IconsTest)

} // namespace echelon::test

#include "icons_test.moc"
