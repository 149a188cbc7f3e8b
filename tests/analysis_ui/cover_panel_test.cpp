#include "tests/analysis/gunships.h"
#include "tests/editor_rig/editor.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"
#include "widgets/cover/cover_view.h"
#include "widgets/cover/spacing_curve.h"
#include "widgets/cover/wing_figures.h"
#include "widgets/grid/grid_view.h"

#include <QMouseEvent>

namespace echelon::test {

class CoverPanelTest : public QObject {
    Q_OBJECT

    /// Wing 1 is a column, and wing 2 a line.
    static Design columnAndLine()
    {
        Design design = gunships(2, {named({2, 3}, "a"), named({4, 3}, "b")});
        design.wings[1].slots = {named({3, 2}, "a"), named({3, 4}, "b")};
        return design;
    }

    static CoverView& shownView(Editor& editor)
    {
        editor.workspace().showPanel("cover");
        QCoreApplication::processEvents();
        return *editor.find<CoverView>();
    }

    static void pointAt(QWidget& widget, QPointF position)
    {
        QMouseEvent move(QEvent::MouseMove, position, widget.mapToGlobal(position), Qt::NoButton, {}, {});
        QCoreApplication::sendEvent(&widget, &move);
        widget.repaint();
    }

    static int lightnessAt(CoverView& view, Vec2 point)
    {
        const QImage image = view.grab().toImage();
        return qGray(image.pixel((view.camera().toScreen(point) * image.devicePixelRatio()).toPoint()));
    }

    static double fireDeadAhead(const Editor& editor)
    {
        return editor.find<LiveCover>()->shown().cover.rose()[0].fire.delivered;
    }

private Q_SLOTS:
    void pointingNamesWhoFiresAndWhoIsBlocked()
    {
        Editor editor(columnAndLine());
        CoverView& view = shownView(editor);
        pointAt(view, view.camera().toScreen({0, 900}));
        QCOMPARE(view.readout(), u"100 damage/s\na: 100\nflag: 100 blocked by a");
    }

    void theKeysStepRoundTheRose()
    {
        Editor editor(columnAndLine());
        CoverView& view = shownView(editor);
        for (int press = 0; press < 10; ++press)
            QTest::keyClick(&view, Qt::Key_Right);
        view.repaint();
        QVERIFY2(view.readout().startsWith(u"90°: 300 damage/s, meets flag first"),
                 qPrintable(view.readout()));
    }

    void aFriendCastsAShadowOnTheMap()
    {
        Editor editor(columnAndLine());
        CoverView& view = shownView(editor);
        QVERIFY(lightnessAt(view, {0, 850}) + 10 < lightnessAt(view, {280, 800}));
        editor.trigger("cover.arcs");
        QCOMPARE(lightnessAt(view, {0, 850}), lightnessAt(view, {280, 800}));
    }

    void eachMapAgreesWithTheCover()
    {
        Design design = columnAndLine();
        design.ship("a")->weapons.push_back(gunOf(600, 40, 90, 100));
        design.ship("a")->weapons.back().pointDefence = true;
        design.ship("a")->weapons.back().place = {30, 20};
        const Cover cover(design, 0);
        const MapArea area{.first = {-1203, 1607}, .pitch = 71, .columns = 30, .rows = 40};
        const std::vector<float> fire = fireMap(cover, MapKind::Fire, area);
        const std::vector<float> defence = fireMap(cover, MapKind::PointDefence, area);
        QCOMPARE(std::ranges::max(defence), 40.0F);
        for (int index = 0; index < area.columns * area.rows; ++index) {
            const Vec2 point = area.pointAt(index % area.columns, index / area.columns);
            QCOMPARE(fire[index], static_cast<float>(cover.fireAt(point).delivered));
            QCOMPARE(defence[index], static_cast<float>(cover.pointDefenceAt(point)));
        }
    }

    void itFollowsADragAndItsEnd()
    {
        Editor editor(columnAndLine());
        CoverView& view = shownView(editor);
        const int before = lightnessAt(view, {0, 850});
        editor.beginDrag({2, 3}, {3, 2});
        QCOMPARE(fireDeadAhead(editor), 200.0);
        QVERIFY(lightnessAt(view, {0, 850}) > before);
        QCOMPARE(editor.design(), columnAndLine());

        QTest::keyClick(&editor.grid(), Qt::Key_Escape);
        QCOMPARE(fireDeadAhead(editor), 100.0);
        editor.endDrag({3, 2});
        editor.beginDrag({2, 3}, {3, 2});
        editor.endDrag({3, 2});
        QVERIFY(!editor.workspace().document.draft());
        QCOMPARE(fireDeadAhead(editor), 200.0);
        editor.history().undo();
        QCOMPARE(fireDeadAhead(editor), 100.0);
    }

    void aSpacingIsTriedAndTaken()
    {
        Design design = columnAndLine();
        design.spacing = {1500, 1500};
        Editor editor(design);
        editor.workspace().selection.setWing(1);
        shownView(editor);
        SpacingCurve& curve = *editor.find<SpacingCurve>();
        QCOMPARE(fireDeadAhead(editor), 100.0);
        pointAt(curve, curve.pointOf(500));
        QCOMPARE(fireDeadAhead(editor), 300.0);
        QVERIFY(curve.caption().startsWith(u"500 su: +"));
        QCOMPARE(editor.design().spacing.row, 1500);
        QTest::mouseClick(&curve, Qt::LeftButton, {}, curve.pointOf(500));
        QVERIFY(editor.design().spacing == (Spacing{500, 500}));
    }

    void theWingsAreComparedAndAClickGoesToOne()
    {
        Editor editor(columnAndLine());
        shownView(editor);
        auto* figures = editor.find<WingFigures>();
        QCOMPARE(figures->topLevelItemCount(), 2);
        QCOMPARE(figures->topLevelItem(1)->text(1), u"300");
        QVERIFY(figures->topLevelItem(1)->font(1).bold() && !figures->topLevelItem(0)->font(1).bold());
        clickItem(figures, 1);
        QCOMPARE(editor.workspace().selection.wing(), 1);
    }

    void aClickChoosesAShip()
    {
        Editor editor(columnAndLine());
        CoverView& view = shownView(editor);
        QTest::mouseClick(&view, Qt::LeftButton, {}, view.camera().toScreen({0, -500}).toPoint());
        QVERIFY(editor.workspace().selection.chosen().shipId == "b");
    }
};

ECHELON_SUITE(CoverPanelTest)

} // namespace echelon::test

#include "cover_panel_test.moc"
