#include "tests/analysis/fleets.h"
#include "tests/editor_rig/editor.h"
#include "tests/support/suite.h"
#include "widgets/measures/plot_strip.h"
#include "widgets/measures/run.h"
#include "widgets/preview/playback.h"
#include "widgets/preview/timeline.h"

#include <QSettings>

namespace echelon::test {

class PlotsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { QSettings().setValue("preview/plots", true); }
    void cleanup() { QSettings().clear(); }

    void theyFollowTheRunAndTheEdits()
    {
        Editor editor(headOn());
        const auto* plots = editor.find<PlotStrip>();
        const auto peaksAt = [plots](double expected) {
            const RunSeries* series = plots->series();
            // The sample is a second into the switch.
            return series && std::abs(series->ships.at(0).samples.at(1).station->distance - expected) < 100;
        };
        editor.playback().setChoice(choiceOf(WingPair{0, 1}));
        QVERIFY(eventually([&] { return peaksAt(4000); }));
        editor.workspace().document.edit({}, [](Design& design) { design.spacing.column = 2000; });
        QVERIFY(eventually([&] { return peaksAt(8000); }));
    }

    void anOldRunsCurvesGoWhileALongOneIsFlown()
    {
        Design design = headOn();
        design.scenarios = {{.seconds = maxRunSeconds}};
        Editor editor(design);
        auto* plots = editor.find<PlotStrip>();
        const QImage blank = plots->grab().toImage();
        QVERIFY(eventually([&] { return plots->series() && plots->grab().toImage() != blank; }));
        editor.playback().setChoice(ownScenarioChoice(design, 0));
        QVERIFY(!plots->series());
        QCOMPARE(plots->grab().toImage(), blank);
    }

    void aClickSeeksToTheMomentAboveIt()
    {
        const Editor editor(headOn());
        editor.settle();
        auto* plots = editor.find<PlotStrip>();
        auto* timeline = editor.find<Timeline>();
        const QPoint point(timeline->width() / 3, 10);
        QTest::mouseClick(plots, Qt::LeftButton, {}, {timeline->x() + point.x() - plots->x(), 10});
        editor.settle();
        const int step = editor.playback().now().step();
        QTest::mouseClick(timeline, Qt::LeftButton, {}, point);
        editor.settle();
        QVERIFY(step > 0);
        QCOMPARE(editor.playback().now().step(), step);
    }

    void theyStayOffUntilTurnedOn()
    {
        QSettings().clear();
        const Editor editor(headOn());
        editor.awaitAnalysis();
        const auto* plots = editor.find<PlotStrip>();
        QVERIFY(!plots->isVisible() && !plots->series());
        editor.trigger("measures.plots");
        QVERIFY(eventually([plots] { return plots->series() != nullptr; }));
    }
};

ECHELON_SUITE(PlotsTest)

} // namespace echelon::test

#include "plots_test.moc"
