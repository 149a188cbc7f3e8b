#include "core/control/station_keeping.h"
#include "core/text/explanations.h"
#include "tests/game_ui/player.h"
#include "tests/manners/tips.h"
#include "tests/manners/tour.h"
#include "tests/support/suite.h"
#include "widgets/escorts/escort_diagram.h"
#include "widgets/grid/grid_view.h"
#include "widgets/preview/playback.h"
#include "widgets/preview/preview_view.h"

#include <QListView>
#include <QMenu>

namespace echelon::test {

class TooltipsTest : public QObject {
    Q_OBJECT

    static QString tipOfRow(const Player& player, const char* list, int row)
    {
        const auto* view = player.find<QListView>(list);
        return tipAt(view->viewport(), view->visualRect(view->model()->index(row, 0)).center());
    }

    static QString tipInPreview(const Player& player, const ShipId& ship)
    {
        player.settle();
        const ShipIndex index = player.playback().now().controller().binder().indexOf(ship);
        return tipAt(
            player.preview().viewport(),
            player.preview().camera().toScreen(player.playback().now().world()[index].position).toPoint());
    }

    /// As shown by each button and menu that offers the action.
    static QStringList tipsOfAction(QAction* action)
    {
        QStringList tips;
        for (QObject* user : action->associatedObjects()) {
            if (auto* menu = qobject_cast<QMenu*>(user)) {
                menu->adjustSize();
                tips << tipAt(menu, menu->actionGeometry(action).center());
            } else if (user->inherits("QToolButton")) {
                tips << asRead(static_cast<QWidget*>(user)->toolTip());
            }
        }
        return tips;
    }

private Q_SLOTS:
    void tightnessIsExplainedWithItsLeashWhereverItShows()
    {
        const Player player(showpiece());
        const Leash leash = leashOf[Tightness::Lock];
        const QStringList tips = tipsOfAction(player.action("slots.lock"))
                                 << tipAt(player.grid().viewport(), player.grid().cellRect({1, 1}).center())
                                 << tipOfRow(player, "Ships", 1) << tipInPreview(player, "a");
        QCOMPARE(tips.size(), 5);
        for (const QString& tip : tips) {
            VERIFY_CONTAINS(tip, "until " + QByteArray::number(leash.outer) + " su");
            VERIFY_CONTAINS(tip, "within " + QByteArray::number(leash.inner) + " su");
        }
    }

    void aRoleIsExplainedWhereverItShows()
    {
        const Player player(showpiece());
        auto* diagram = player.find<EscortDiagram>();
        QString inDiagram;
        for (int x = 0; x < diagram->width() && !inDiagram.startsWith(u"Ship c"); x += 8)
            inDiagram = tipAt(diagram, {x, diagram->height() / 2});
        const QStringList tips = tipsOfAction(player.action("escort.brawler"))
                                 << inDiagram << tipOfRow(player, "Escorts", 0)
                                 << tipOfRow(player, "Ships", 3) << tipInPreview(player, "c");
        QCOMPARE(tips.size(), 6);
        for (const QString& tip : tips)
            VERIFY_CONTAINS(tip, Explanations::of(EscortRole::Brawler).toUtf8());
    }

    void aLostShipIsMarkedInTheGrid()
    {
        Player player(showpiece());
        const QRect cell = player.grid().cellRect({1, 1});
        const QImage before = player.grid().grab(cell).toImage();
        player.workspace().document.edit({}, [](Design& design) { design.ship("a")->lost = true; });
        QVERIFY(player.grid().grab(cell).toImage() != before);
        VERIFY_CONTAINS(tipAt(player.grid().viewport(), cell.center()), "Lost");
    }
};

ECHELON_SUITE(TooltipsTest)

} // namespace echelon::test

#include "tooltips_test.moc"
