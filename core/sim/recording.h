#pragma once

#include "core/sim/simulation.h"

namespace echelon {

/// A run that can be looked at at any step. It keeps the whole simulation about once a second and
/// replays from there, which gives every step exactly in little memory.
class Recording {
public:
    /// Holds only the first moment until recordTo() is called.
    Recording(const Design& design, Scenario scenario, RunOptions options);

    const Scenario& scenario() const { return m_scenario; }
    int lastStep() const { return stepsIn(m_scenario.seconds); }
    int recordedStep() const { return m_head.step(); }
    bool isComplete() const { return recordedStep() >= lastStep(); }
    /// As far as recorded.
    const RunLog& log() const { return m_log; }

    /// Gives up early once `isOver` says so, which is asked every few steps.
    void recordTo(int step, const std::function<bool()>& isOver = {});
    /// Records as far as needed. The result is good until the next call of a non-const function.
    const Simulation& at(int step);

    /// Takes new cues and a new length, which must agree with the old before `step`.
    void amend(int step, std::vector<Cue> cues, double seconds);

    /// The moments that are kept whole, from the start, so many steps apart.
    std::span<const Simulation> checkpoints() const { return m_checkpoints; }
    int checkpointInterval() const { return m_checkpointInterval; }

    /// Every ship's position is kept this many steps apart, for trails.
    int trackInterval() const { return m_trackInterval; }
    Vec2 trackPoint(int sample, ShipIndex ship) const;

private:
    void keep();

    Scenario m_scenario;
    std::shared_ptr<const std::vector<Cue>> m_cues;
    Simulation m_head;
    Simulation m_cursor;
    int m_trackInterval;
    int m_checkpointInterval;
    std::vector<Simulation> m_checkpoints;
    std::vector<Vec2> m_track;
    RunLog m_log;
};

} // namespace echelon
