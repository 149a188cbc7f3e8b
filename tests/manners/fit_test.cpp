#include "tests/game_ui/player.h"
#include "tests/manners/tour.h"
#include "tests/support/suite.h"
#include "widgets/grid/grid_view.h"
#include "widgets/style/number_field.h"

#include <QAbstractButton>
#include <QLabel>
#include <QLineEdit>
#include <QScrollArea>
#include <QScrollBar>
#include <QTranslator>
#include <QWindow>

namespace echelon::test {

/// Makes every text 40% longer, as German does.
class LongWinded : public QTranslator {
public:
    bool isEmpty() const override { return false; }

    QString translate(const char* context, const char* source, const char* /*comment*/,
                      int /*count*/) const override
    {
        // Qt's own texts include the names of keys, which it parses.
        if (*context == 'Q')
            return {};
        const QString text = QString::fromUtf8(source);
        const QString filler = QStringLiteral("eins ").repeated(text.size());
        return text +
               filler.left(std::ranges::count_if(text, [](QChar letter) { return letter.isLetter(); }) * 2 /
                           5);
    }
};

class FitTest : public QObject {
    Q_OBJECT

    static QStringList misfits(QWidget& window, QSize room)
    {
        QStringList faults;
        const auto lacks = [&](const QWidget& widget, int pixels) {
            if (pixels > 0)
                faults << QStringLiteral("%1 lacks %2 px").arg(describe(widget), QString::number(pixels));
        };
        lacks(window, window.width() - room.width());
        lacks(window, window.height() - room.height());
        for (const QAbstractButton* button : shownIn<QAbstractButton>(window)) {
            if (!button->text().isEmpty())
                lacks(*button, button->minimumSizeHint().width() - button->width());
        }
        for (const QLabel* label : shownIn<QLabel>(window)) {
            if (label->wordWrap())
                lacks(*label, label->heightForWidth(label->width()) - label->height());
            else if (!label->text().isEmpty())
                lacks(*label, label->sizeHint().width() - label->width());
        }
        for (const QScrollArea* scroller : shownIn<QScrollArea>(window))
            lacks(*scroller, scroller->horizontalScrollBar()->maximum());
        return faults;
    }

    static void verifyFit(QSize room)
    {
        Player player(showpiece());
        player.window().resize(room);
        const QString faults = tour(player, [room](QWidget& window) { return misfits(window, room); });
        QVERIFY2(faults.isEmpty(), qPrintable(faults));
    }

private Q_SLOTS:
    /// What is left of 1920×1080 at a scale of 1.5, or of 2560×1440 at 2, by a title bar and a task bar.
    void allFitsAScaledScreen() { verifyFit({1280, 650}); }

    void allFitsALaptopWithLongerTexts()
    {
        LongWinded translator;
        QCoreApplication::installTranslator(&translator);
        verifyFit({1366, 700});
    }

    /// Windows' own font has narrower digits than most on Linux.
    void fourDigitsFitANumberFieldInANarrowFont()
    {
        QWidget panel;
        QFont font = panel.font();
        font.setPixelSize(9);
        panel.setFont(font);
        auto* field = new NumberField({0, 5000}, 0, &panel);
        field->setUnit(QStringLiteral("su"));
        field->showValue(1500);
        panel.show();
        const auto* text = field->findChild<QLineEdit*>();
        QVERIFY(text->fontMetrics().horizontalAdvance(text->text()) < text->width());
    }

    void aClickHitsTheCellThatIsDrawnThere()
    {
        Player player(showpiece());
        QWidget& window = player.window();
        const qreal scale = window.devicePixelRatio();
        QCOMPARE(scale, qEnvironmentVariable("QT_SCALE_FACTOR", QStringLiteral("1")).toDouble());
        player.workspace().selection.setWing(2);
        player.clickShip("a");

        constexpr int inset = 7; // px: within the tile's rounded corner
        for (const Cell cell : {Cell{0, 0}, Cell{0, 6}, Cell{3, 2}, Cell{6, 0}, Cell{6, 6}}) {
            const QRect box = player.grid().cellRect(cell).adjusted(inset, inset, -inset, -inset);
            for (const QPoint corner : {box.topLeft(), box.bottomRight()}) {
                const QPoint point = player.grid().viewport()->mapTo(&window, corner);
                const auto pixel = [&] { return window.grab().toImage().pixel(point * scale); };
                const QRgb empty = pixel();
                // Through the native window, so that the point is scaled as a real click's is.
                QTest::mouseClick(window.windowHandle(), Qt::LeftButton, {}, point);
                QCOMPARE(player.slots().size(), 1U);
                QCOMPARE(player.slots().front().cell, cell);
                QVERIFY(pixel() != empty);
                player.history().undo();
            }
        }
    }
};

ECHELON_SUITE(FitTest)

} // namespace echelon::test

#include "fit_test.moc"
