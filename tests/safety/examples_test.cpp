#include "core/analysis/findings.h"
#include "core/analysis/series.h"
#include "core/base/find.h"
#include "core/io/built_in.h"
#include "core/planning/tuner.h"
#include "tests/safety/hands.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"
#include "widgets/preview/playback.h"

#include <QMessageBox>

#include <set>

namespace echelon::test {

class ExamplesTest : public QObject {
    Q_OBJECT

    /// Opens it from the menu, and measures the run that the preview then shows.
    static RunSeries watch(const char* actionId)
    {
        Editor editor(Design{});
        editor.trigger(actionId);
        return measureRun(editor.design(), editor.playback().run().scenario, {});
    }

    static const std::vector<ShipSample>& samplesOf(const RunSeries& run, const ShipId& ship)
    {
        return findBy(run.ships, &ShipSeries::ship, ship)->samples;
    }

    static double farthestStray(const RunSeries& run, const ShipId& ship)
    {
        double farthest = 0;
        for (const ShipSample& sample : samplesOf(run, ship))
            farthest = std::max(farthest, sample.station ? sample.station->distance : 0);
        return farthest;
    }

    static bool isEver(const RunSeries& run, const ShipId& ship, EscortState state)
    {
        return std::ranges::any_of(samplesOf(run, ship),
                                   [&](const ShipSample& sample) { return sample.state == state; });
    }

private Q_SLOTS:
    void eachOpensSoundAndFlyingUnderItsLesson()
    {
        Editor editor(fleetOf(1));
        std::set<QString> lessons;
        for (const Lesson lesson : allOf<Lesson>()) {
            editor.playback().setPlaying(false);
            editor.trigger(("file.example." + std::string(keyOf(lesson))).c_str());
            QCOMPARE(editor.design(), lessonDesign(lesson));
            QVERIFY(quickFindings(editor.design(), RuleSet::Released).empty());
            QVERIFY(editor.playback().isPlaying() && !editor.window().isWindowModified());
            QVERIFY(editor.workspace().document.path().isEmpty());
            lessons.insert(noticeText(editor, "notice.lesson"));
        }
        QVERIFY(lessons.size() == allOf<Lesson>().size() && !lessons.contains({}));

        editor.trigger("file.example");
        QCOMPARE(editor.design(), exampleDesign());
        QCOMPARE(noticeText(editor, "notice.lesson"), QString());
    }

    void anExampleAsksAboutUnsavedChanges()
    {
        Editor editor(fleetOf(1));
        placeShip(editor);
        const Design mine = editor.design();
        editor.answer(QMessageBox::Cancel);
        editor.trigger("file.example.tuning");
        QCOMPARE(editor.design(), mine);
        QCOMPARE(noticeText(editor, "notice.lesson"), QString());
    }

    void theTighterTheSlotTheLessItsShipStrays()
    {
        const Wing wing = lessonDesign(Lesson::Tightness).wings[0];
        QCOMPARE(wing.slotOf("rover")->tightness, Tightness::Defend);
        QCOMPARE(wing.slotOf("keeper")->tightness, Tightness::Hold);
        QCOMPARE(wing.slotOf("anchor")->tightness, Tightness::Lock);
        const RunSeries run = watch("file.example.tightness");
        QVERIFY(farthestStray(run, "rover") > 2 * farthestStray(run, "keeper"));
        QVERIFY(farthestStray(run, "keeper") > 1.5 * farthestStray(run, "anchor"));
    }

    void eachEscortPlaysItsRole()
    {
        const RunSeries run = watch("file.example.escort-roles");
        QVERIFY(isEver(run, "fletcher", EscortState::Fire));
        QVERIFY(isEver(run, "mastiff", EscortState::Withdraw));
        for (const char* guard : {"warden", "sentry"})
            QVERIFY(2 * farthestStray(run, guard) < farthestStray(run, "fletcher"));
    }

    void theSwitchCollidesUntilItIsTuned()
    {
        QVERIFY(watch("file.example.tuning").log.collidingPairs() >= 3);
        const Tuning tuning = tune(lessonDesign(Lesson::Tuning), {.effort = 0.1}).value();
        QCOMPARE(tuning.after.totals().collisions, 0);
    }

    void classSlotsTakeAnotherFleet()
    {
        const RunSeries run = watch("file.example.class-slots");
        QCOMPARE(run.ships.size(), 5U);
        QCOMPARE(run.log.collidingPairs(), 0);

        Design design = lessonDesign(Lesson::ClassSlots);
        design.fleet = exampleDesign().fleet;
        const Scenario cycle = manoeuvreFor(design, Manoeuvre::WingCycle, 0);
        QVERIFY(checkRules(design).empty());
        QCOMPARE(measureRun(design, cycle, {}).ships.size(), 5U);
    }
};

ECHELON_SUITE(ExamplesTest)

} // namespace echelon::test

#include "examples_test.moc"
