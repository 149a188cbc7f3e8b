#pragma once

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>

namespace echelon {

/// Moves through the steps of a run, in time with the wall clock. It knows nothing else of the run.
class PlayClock : public QObject {
    Q_OBJECT

public:
    enum class AtEnd : std::uint8_t { Repeat, Pause };

    static constexpr double slowest = 0.25;
    static constexpr double fastest = 32;

    PlayClock(AtEnd atEnd, double speed);

    void setAtEnd(AtEnd atEnd) { m_atEnd = atEnd; }

    int step() const { return static_cast<int>(m_position); }
    void seek(int step);
    /// Moves to `step` of a run of another length. It does not signal, since the caller has yet to fly it.
    void reset(int step, int lastStep);

    bool isPlaying() const { return m_ticker.isActive(); }
    void setPlaying(bool isPlaying);
    double speed() const { return m_speed; }
    void setSpeed(double speed);
    /// While held it stays where it is, but goes on playing once let go.
    void setHeld(bool isHeld) { m_isHeld = isHeld; }

    /// Plays for so many seconds of wall time.
    void advance(double seconds);

Q_SIGNALS:
    void moved(int step);
    /// Whether it plays, or how fast.
    void settingsChanged();

private:
    AtEnd m_atEnd;
    double m_speed;
    double m_position = 0; ///< In steps.
    int m_lastStep = 0;
    bool m_isHeld = false;
    QTimer m_ticker;
    QElapsedTimer m_sinceTick;
};

} // namespace echelon
