#pragma once

#include "widgets/preview/play_clock.h"
#include "widgets/preview/run_builder.h"
#include "widgets/preview/scenario_choice.h"

namespace echelon {

struct Workspace;

/// What the preview flies: the chosen scenario on the present design, with what the player has done by hand.
class Playback : public QObject {
    Q_OBJECT

public:
    explicit Playback(const Workspace& workspace, QObject* parent = nullptr);

    const RunBuilder& builder() const { return m_builder; }
    const Recording& recording() const { return m_builder.recording(); }
    const Simulation& now() const { return m_builder.now(); }
    bool isCatchingUp() const { return m_builder.isCatchingUp(); }
    /// The run that is shown, or that will be once it has caught up.
    Run run() const;

    const ScenarioChoice& choice() const { return m_choice; }
    void setChoice(ScenarioChoice choice, int step = 0);
    /// Goes back to the start, and forgets what the player did.
    void restart() { setChoice(m_choice); }

    bool isPlaying() const { return m_clock.isPlaying(); }
    void setPlaying(bool isPlaying) { m_clock.setPlaying(isPlaying); }
    double speed() const { return m_clock.speed(); }
    void setSpeed(double speed) { m_clock.setSpeed(speed); }
    void seek(int step) { m_clock.seek(step); }

    /// Does this now, in place of whatever the player did later, and plays on.
    void perform(const PlayerAction& action);
    bool isHandFlown() const { return !m_playerCues.empty(); }

Q_SIGNALS:
    /// The moment shown, or how much is recorded, has changed.
    void advanced();
    /// A moment was asked for that has yet to be flown.
    void fellBehind();
    /// The choice, whether it plays, or how fast.
    void settingsChanged();

private:
    void followDesign();
    void rerun(int step);
    void holdWhileBehind();

    const Workspace& m_workspace;
    ScenarioChoice m_choice = choiceOf(Manoeuvre::Cruise);
    std::vector<Cue> m_playerCues;
    PlayClock m_clock{PlayClock::AtEnd::Repeat, 2};
    RunBuilder m_builder;
};

} // namespace echelon
