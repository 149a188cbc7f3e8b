#include "core/world/ship.h"
#include "tests/support/suite.h"
#include "widgets/preview/play_clock.h"

#include <QSignalSpy>

namespace echelon::test {

class ClockTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void itPlaysAtItsSpeedAndKeepsFractionsOfAStep()
    {
        PlayClock clock(PlayClock::AtEnd::Repeat, 0.25);
        clock.reset(0, stepsIn(60));
        for (int tick = 0; tick < 256; ++tick)
            clock.advance(1.0 / 64);
        QCOMPARE(clock.step(), stepsIn(1));
    }

    void aStallSkipsATenthOfASecondAtMost()
    {
        PlayClock clock(PlayClock::AtEnd::Repeat, 10);
        clock.reset(0, stepsIn(600));
        clock.advance(30);
        QCOMPARE(clock.step(), stepsIn(1));
    }

    void itStaysWhileHeld()
    {
        PlayClock clock(PlayClock::AtEnd::Repeat, 1);
        clock.reset(5, 100);
        clock.setHeld(true);
        clock.advance(0.1);
        QCOMPARE(clock.step(), 5);
        clock.setHeld(false);
        clock.advance(0.1);
        QVERIFY(clock.step() > 5);
    }

    void itShowsTheLastStepAndThenRepeatsOrPauses()
    {
        for (const auto atEnd : {PlayClock::AtEnd::Repeat, PlayClock::AtEnd::Pause}) {
            PlayClock clock(atEnd, PlayClock::fastest);
            clock.reset(99, 100);
            clock.setPlaying(true);
            clock.advance(0.1);
            QCOMPARE(clock.step(), 100);
            QCOMPARE(clock.isPlaying(), atEnd == PlayClock::AtEnd::Repeat);
            clock.advance(0.1);
            QCOMPARE(clock.step(), 0);
        }
    }

    void itTicksByItselfAndSeeksWithinTheRun()
    {
        PlayClock clock(PlayClock::AtEnd::Pause, PlayClock::fastest);
        const QSignalSpy moves(&clock, &PlayClock::moved);
        clock.reset(0, 50);
        clock.setPlaying(true);
        QTRY_VERIFY(!clock.isPlaying());
        QCOMPARE(moves.last().first().toInt(), 50);
        clock.seek(-7);
        QCOMPARE(moves.last().first().toInt(), 0);
        clock.seek(700);
        QCOMPARE(moves.last().first().toInt(), 50);
    }
};

ECHELON_SUITE(ClockTest)

} // namespace echelon::test

#include "clock_test.moc"
