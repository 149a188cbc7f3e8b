#include "core/sim/recording.h"

#include "core/model/scenario_limits.h"

namespace echelon {
namespace {

/// Fleets far beyond the game's are kept more sparsely, so that memory does not grow with their size.
int sparseness(const Simulation& simulation)
{
    constexpr int shipsAtFullDetail = 100;
    constexpr int fightersPerShip = 10; // By the memory that they take.

    int fighters = 0;
    for (const Squadron& squadron : simulation.world().squadrons)
        fighters += squadron.spec->count;
    return 1 + (simulation.world().size() + fighters / fightersPerShip) / shipsAtFullDetail;
}

} // namespace

Recording::Recording(const Design& design, Scenario scenario, RunOptions options)
    : m_scenario(withinLimits(std::move(scenario)))
    , m_cues(std::make_shared<std::vector<Cue>>(m_scenario.cues))
    , m_head(design, m_scenario, options)
    , m_cursor(m_head)
    , m_trackInterval(stepsPerSecond / 4 * sparseness(m_head))
    , m_checkpointInterval(stepsPerSecond * sparseness(m_head))
{
    keep();
}

void Recording::keep()
{
    if (m_head.step() % m_checkpointInterval == 0)
        m_checkpoints.push_back(m_head);
    if (m_head.step() % m_trackInterval == 0) {
        for (const Ship& ship : m_head.world().ships)
            m_track.push_back(ship.position);
    }
}

void Recording::recordTo(int step, const std::function<bool()>& isOver)
{
    constexpr int stepsPerCheck = 10;

    for (const int end = std::min(step, lastStep()); m_head.step() < end;) {
        if (isOver && m_head.step() % stepsPerCheck == 0 && isOver())
            return;
        m_head.advance(&m_log);
        keep();
    }
}

const Simulation& Recording::at(int step)
{
    step = std::clamp(step, 0, lastStep());
    recordTo(step);
    const Simulation& nearest = step == m_head.step() ? m_head : m_checkpoints[step / m_checkpointInterval];
    if (m_cursor.step() > step || m_cursor.step() < nearest.step())
        m_cursor = nearest;
    m_cursor.recue(m_cues);
    while (m_cursor.step() < step)
        m_cursor.advance();
    return m_cursor;
}

void Recording::amend(int step, std::vector<Cue> cues, double seconds)
{
    m_head = at(std::min(step, recordedStep()));
    const int kept = m_head.step();
    m_checkpoints.erase(m_checkpoints.begin() + kept / m_checkpointInterval + 1, m_checkpoints.end());
    m_track.resize(static_cast<std::size_t>(kept / m_trackInterval + 1) * m_head.world().ships.size());
    m_log.forgetAfter(kept);

    m_scenario.cues = std::move(cues);
    m_scenario.seconds = seconds;
    m_cues = std::make_shared<std::vector<Cue>>(m_scenario.cues);
    m_head.recue(m_cues);
}

Vec2 Recording::trackPoint(int sample, ShipIndex ship) const
{
    return m_track[sample * m_head.world().ships.size() + ship];
}

} // namespace echelon
