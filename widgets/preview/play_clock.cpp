#include "widgets/preview/play_clock.h"

#include "core/world/ship.h"

namespace echelon {

PlayClock::PlayClock(AtEnd atEnd, double speed)
    : m_atEnd(atEnd)
    , m_speed(speed)
{
    constexpr std::chrono::milliseconds frameTime{16};

    m_ticker.setTimerType(Qt::PreciseTimer);
    m_ticker.setInterval(frameTime);
    connect(&m_ticker, &QTimer::timeout, this, [this] {
        const std::chrono::duration<double> passed = std::chrono::nanoseconds(m_sinceTick.nsecsElapsed());
        m_sinceTick.start();
        advance(passed.count());
    });
}

void PlayClock::reset(int step, int lastStep)
{
    m_lastStep = lastStep;
    m_position = std::clamp(step, 0, lastStep);
}

void PlayClock::seek(int step)
{
    reset(step, m_lastStep);
    Q_EMIT moved(this->step());
}

void PlayClock::setPlaying(bool isPlaying)
{
    if (isPlaying == this->isPlaying())
        return;
    m_sinceTick.start();
    if (isPlaying)
        m_ticker.start();
    else
        m_ticker.stop();
    Q_EMIT settingsChanged();
}

void PlayClock::setSpeed(double speed)
{
    m_speed = std::clamp(speed, slowest, fastest);
    Q_EMIT settingsChanged();
}

void PlayClock::advance(double seconds)
{
    constexpr double longestTick = 0.1; // s: after a stall, play goes on from where it was.

    if (m_isHeld)
        return;
    const double steps = std::min(seconds, longestTick) * m_speed * stepsPerSecond;
    m_position = step() == m_lastStep ? 0 : std::min<double>(m_lastStep, m_position + steps);
    if (step() == m_lastStep && m_atEnd == AtEnd::Pause)
        setPlaying(false);
    Q_EMIT moved(step());
}

} // namespace echelon
