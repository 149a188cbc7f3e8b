#pragma once

#include "core/sim/recording.h"
#include "widgets/preview/scenario_choice.h"

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>

#include <thread>

namespace echelon {

struct Workspace;

/// The run that the preview shows, and the moment within it. It records in short slices between
/// events, so that no edit waits for a long run, and does nothing while paused and complete.
class Playback : public QObject {
    Q_OBJECT

public:
    static constexpr double slowest = 0.25;
    static constexpr double fastest = 32;

    explicit Playback(const Workspace& workspace, QObject* parent = nullptr);

    const Recording& recording() const { return *m_recording; }
    /// That of the run that is shown, or that will be once it has caught up.
    const Scenario& latestScenario() const { return (m_successor ? m_successor : m_recording)->scenario(); }
    /// The moment that is shown.
    const Simulation& now() const { return *m_now; }
    /// True while the moment shown is not yet the one asked for, or is from before the last edit.
    bool isCatchingUp() const;
    /// It has been catching up for long enough to notice.
    bool isFarBehind() const { return m_isFarBehind; }

    const ScenarioChoice& choice() const { return m_choice; }
    void setChoice(ScenarioChoice choice, int step = 0);
    RunOptions options() const;

    bool isPlaying() const { return m_ticker.isActive(); }
    void setPlaying(bool isPlaying);
    double speed() const { return m_speed; }
    void setSpeed(double speed);
    void seek(int step);
    /// Goes back to the start, and forgets what the player did.
    void restart();

    /// Does this now, in place of whatever the player did later, and plays on.
    void perform(const PlayerAction& action);
    bool isHandFlown() const { return !m_playerCues.empty(); }
    /// The chosen scenario, with what the player did.
    Scenario scenario() const;

Q_SIGNALS:
    /// The moment shown, or how much is recorded, has changed.
    void advanced();
    void settingsChanged();
    /// isFarBehind() has become true.
    void fellBehind();

private:
    void followDesign();
    void rerun();
    void tick();
    void record();
    void catchUp();
    void show();

    const Workspace& m_workspace;
    ScenarioChoice m_choice = choiceOf(Manoeuvre::Cruise);
    std::vector<Cue> m_playerCues;
    double m_speed = 2;
    double m_position = 0; ///< In steps.

    std::unique_ptr<Recording> m_recording;
    std::unique_ptr<Recording> m_successor; ///< Takes over when it reaches the position.
    const Simulation* m_now = nullptr;      ///< Always of m_recording.
    QTimer m_ticker;
    QTimer m_recorder;
    QElapsedTimer m_sinceTick;
    QTimer m_patience;
    bool m_isFarBehind = false;
    std::jthread m_catcher; ///< Flies the successor, of which only the scenario may be read meanwhile.
};

} // namespace echelon
