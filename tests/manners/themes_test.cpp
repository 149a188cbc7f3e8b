#include "tests/editor_rig/editor.h"
#include "tests/game_ui/player.h"
#include "tests/manners/tour.h"
#include "tests/support/suite.h"
#include "widgets/findings/findings_panel.h"
#include "widgets/fleet/fleet_panel.h"
#include "widgets/game/game_status.h"
#include "widgets/grid/wing_panel.h"
#include "widgets/measures/plot_strip.h"
#include "widgets/preview/preview_view.h"
#include "widgets/style/scheme.h"
#include "widgets/style/theme.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QApplication>
#include <QHash>
#include <QSet>
#include <QSettings>
#include <QTabBar>

namespace echelon::test {

class ThemesTest : public QObject {
    Q_OBJECT

    static constexpr double enoughForText = 4.5;

    /// Of the most marked pixel with the commonest, as drawn.
    static double contrastIn(QWidget& widget, const QRect& area)
    {
        constexpr int magnified = 3; // So that a thin stroke has pixels of its full colour.

        QImage image(area.size() * magnified, QImage::Format_RGB32);
        image.setDevicePixelRatio(magnified);
        widget.window()->render(&image, {}, area.translated(widget.mapTo(widget.window(), QPoint())));
        QHash<QRgb, int> counts;
        for (int y = 0; y < image.height(); ++y) {
            for (int x = 0; x < image.width(); ++x)
                ++counts[image.pixel(x, y)];
        }
        const QRgb ground = std::max_element(counts.cbegin(), counts.cend()).key();
        double best = 1;
        for (const QRgb colour : counts.keys())
            best = std::max(best, theme::contrast(ground, colour));
        return best;
    }

    /// Where the widget has text, short of its frame and of any icon at its left.
    static QRect textAreaOf(const QWidget& widget)
    {
        constexpr int iconRoom = 22; // px
        const QRect inside = widget.rect().adjusted(2, 2, -2, -2);
        if (const auto* button = qobject_cast<const QAbstractButton*>(&widget))
            return button->text().isEmpty()
                       ? QRect()
                       : inside.adjusted(button->width() > 2 * iconRoom ? iconRoom : 0, 0, 0, 0);
        if (const auto* tabs = qobject_cast<const QTabBar*>(&widget))
            return tabs->tabRect(0) & inside;
        if (const auto* view = qobject_cast<const QAbstractItemView*>(widget.parentWidget());
            view && view->viewport() == &widget) {
            const bool isList = view->inherits("QListView") && view->model()->rowCount() > 0;
            return isList ? view->visualRect(view->model()->index(0, 0)).adjusted(iconRoom, 0, 0, 0)
                          : QRect();
        }
        const bool hasText = !widget.property("text").toString().isEmpty() ||
                             !widget.property("currentText").toString().isEmpty();
        return hasText ? inside : QRect();
    }

    static QStringList illegible(QWidget& window, QSet<QString>& seen)
    {
        QStringList faults;
        for (QWidget* widget : shownIn(window)) {
            const QRect area = textAreaOf(*widget);
            if (area.isEmpty() || !widget->isEnabled() ||
                !widget->visibleRegion().boundingRect().contains(area) || seen.contains(describe(*widget)))
                continue;
            seen << describe(*widget);
            if (const double contrast = contrastIn(*widget, area); contrast < enoughForText)
                faults << QStringLiteral("%1: %2").arg(describe(*widget), QString::number(contrast));
        }
        return faults;
    }

    template <class... Panels>
    static bool lookAlike(const Player& first, const Player& second)
    {
        return ((first.find<Panels>()->grab().toImage() == second.find<Panels>()->grab().toImage()) && ...);
    }

private Q_SLOTS:
    void textIsLegible_data()
    {
        QTest::addColumn<QByteArray>("action");
        QTest::newRow("dark") << QByteArray("theme.dark");
        QTest::newRow("light") << QByteArray("theme.light");
    }

    void textIsLegible()
    {
        QFETCH(const QByteArray, action);
        const TestGame game;
        Player player(showpiece());
        player.pointAt(game);
        player.trigger(action.constData());
        QSet<QString> seen;
        const QString faults = tour(player, [&](QWidget& window) { return illegible(window, seen); });
        QVERIFY2(faults.isEmpty(), qPrintable(faults));
        QVERIFY(seen.size() > 100);
    }

    void theAccentsAreDeepenedForALightPanel()
    {
        const Player player(showpiece());
        for (const char* action : {"theme.light", "theme.dark"}) {
            player.trigger(action);
            const QColor panel = QApplication::palette().color(QPalette::Window);
            for (const QColor colour :
                 {theme::command, theme::danger, theme::faint, theme::colourOf(Tightness::Defend)})
                QVERIFY(theme::contrast(panel, theme::onPanel(colour)) >= enoughForText);
        }
    }

    void aSwitchedWindowLooksLikeOneLaunchedSo()
    {
        QSettings().setValue("preview/plots", true);
        Player switched(showpiece());
        switched.awaitAnalysis();
        QVERIFY(eventually([&] { return switched.find<PlotStrip>()->series() != nullptr; }));
        const QImage preview = switched.preview().grab().toImage();
        QVERIFY(switched.window().grab().toImage().pixelColor(1, 1).lightnessF() < 0.5F);

        switched.trigger("theme.light");
        QCoreApplication::processEvents();
        QVERIFY(switched.window().grab().toImage().pixelColor(1, 1).lightnessF() > 0.5F);
        QCOMPARE(switched.preview().grab().toImage(), preview);

        const Player launched(showpiece());
        QVERIFY(launched.action("theme.light")->isChecked() && !launched.action("theme.dark")->isChecked());
        // So that their panels are of one size.
        switched.trigger("view.resetLayout");
        launched.trigger("view.resetLayout");
        QWidget elsewhere; // So that neither has the focus.
        elsewhere.show();
        elsewhere.activateWindow();
        QVERIFY(eventually([&] {
            return lookAlike<WingPanel, FleetPanel, FindingsPanel, PlotStrip, GameStatus>(switched, launched);
        }));
    }
};

ECHELON_SUITE(ThemesTest)

} // namespace echelon::test

#include "themes_test.moc"
