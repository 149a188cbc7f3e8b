#include "widgets/preview/playback.h"

#include "core/model/scenario_limits.h"
#include "widgets/document/workspace.h"

#include <QDeadlineTimer>
#include <QThreadPool>

namespace echelon {
namespace {

using namespace std::chrono_literals;

constexpr auto frameTime = 16ms;
constexpr auto sliceTime = 6ms;
constexpr auto noticeableWait = 200ms;

/// Freeing a long run takes longer than a frame.
void discard(std::shared_ptr<Recording> recording)
{
    if (recording)
        QThreadPool::globalInstance()->start([last = std::move(recording)] {});
}

bool isSameControl(const PlayerAction& a, const PlayerAction& b)
{
    const auto isHelm = [](const PlayerAction& action) {
        return std::holds_alternative<FlyRoute>(action) || std::holds_alternative<HoldHelm>(action);
    };
    return a.index() == b.index() || (isHelm(a) && isHelm(b));
}

/// Once the player has touched a control, the script leaves it alone.
void takeOver(Scenario& scenario, const std::vector<Cue>& playerCues)
{
    constexpr double aftermath = 120; // s

    for (const Cue& cue : playerCues) {
        std::erase_if(scenario.cues, [&](const Cue& scripted) {
            return stepsIn(scripted.seconds) >= stepsIn(cue.seconds) &&
                   isSameControl(scripted.action, cue.action);
        });
        scenario.seconds =
            std::max(scenario.seconds, std::min(std::ceil(cue.seconds) + aftermath, maxRunSeconds));
    }
    const std::vector<Cue> scripted = std::exchange(scenario.cues, {});
    std::ranges::merge(scripted, playerCues, std::back_inserter(scenario.cues), {}, &Cue::seconds,
                       &Cue::seconds);
}

} // namespace

Playback::Playback(const Workspace& workspace, QObject* parent)
    : QObject(parent)
    , m_workspace(workspace)
{
    m_ticker.setTimerType(Qt::PreciseTimer);
    m_ticker.setInterval(frameTime);
    connect(&m_ticker, &QTimer::timeout, this, &Playback::tick);
    connect(&m_recorder, &QTimer::timeout, this, &Playback::record);
    connect(&workspace, &Workspace::rulesChanged, this, &Playback::rerun);
    m_patience.setSingleShot(true);
    m_patience.setInterval(noticeableWait);
    connect(&m_patience, &QTimer::timeout, this, [this] {
        m_isFarBehind = true;
        Q_EMIT fellBehind();
    });
    connect(&workspace.document, &Document::changed, this, &Playback::followDesign);
    connect(&workspace.document, &Document::replaced, this,
            [this] { setChoice(choiceOf(Manoeuvre::Cruise)); });
    connect(&workspace.selection, &Selection::wingChanged, this, [this] {
        // A run that a finding or the switch table started would go on showing another wing.
        setChoice(m_choice.isAlwaysListed ? m_choice : choiceOf(Manoeuvre::Cruise));
    });
    rerun();
}

bool Playback::isCatchingUp() const
{
    return m_successor || m_now->step() != static_cast<int>(m_position);
}

void Playback::setChoice(ScenarioChoice choice, int step)
{
    m_choice = std::move(choice);
    m_playerCues.clear();
    m_position = step;
    rerun();
    Q_EMIT settingsChanged();
}

RunOptions Playback::options() const
{
    return {m_workspace.rules()};
}

void Playback::setPlaying(bool isPlaying)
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

void Playback::setSpeed(double speed)
{
    m_speed = std::clamp(speed, slowest, fastest);
    Q_EMIT settingsChanged();
}

void Playback::seek(int step)
{
    m_position = std::clamp(step, 0, stepsIn(latestScenario().seconds));
    if (m_successor || static_cast<int>(m_position) > m_recording->recordedStep())
        record();
    else
        show();
}

void Playback::restart()
{
    setChoice(m_choice);
}

void Playback::perform(const PlayerAction& action)
{
    const int step = m_now->step();
    m_position = step;
    std::erase_if(m_playerCues, [&](const Cue& cue) { return stepsIn(cue.seconds) > step; });
    m_playerCues.push_back({secondsAt(step), action});
    const Scenario amended = withinLimits(scenario());
    m_catcher = {};
    (m_successor ? m_successor : m_recording)->amend(step, amended.cues, amended.seconds);
    record();
    setPlaying(true);
}

Scenario Playback::scenario() const
{
    Scenario scenario = m_choice.fit(m_workspace.design(), m_workspace.selection.wing());
    takeOver(scenario, m_playerCues);
    return scenario;
}

void Playback::followDesign()
{
    if (const auto own = m_choice.scenario) {
        if (*own >= std::ssize(m_workspace.design().scenarios)) {
            setChoice(choiceOf(Manoeuvre::Cruise));
            return;
        }
        m_choice = ownScenarioChoice(m_workspace.design(), *own);
    }
    rerun();
}

void Playback::rerun()
{
    m_catcher = {};
    discard(
        std::exchange(m_successor, std::make_unique<Recording>(m_workspace.design(), scenario(), options())));
    m_position = std::min<double>(m_position, m_successor->lastStep());
    record();
}

void Playback::tick()
{
    constexpr double longestTick = 0.1; // s: after a stall, play goes on from where it was.

    const double seconds = std::min(longestTick, static_cast<double>(m_sinceTick.nsecsElapsed()) / 1e9);
    m_sinceTick.start();
    if (isCatchingUp())
        return;
    const double end = m_recording->lastStep();
    m_position = m_position >= end ? 0 : std::min(end, m_position + seconds * m_speed * stepsPerSecond);
    show();
}

void Playback::record()
{
    // A run that takes over is painted before any more of it is flown.
    const auto pause = m_successor ? frameTime : 0ms;
    if (m_successor) {
        catchUp();
    } else {
        const QDeadlineTimer slice(sliceTime);
        // A slice ends at the position, if that is awaited.
        const int position = static_cast<int>(m_position);
        m_recording->recordTo(position > m_recording->recordedStep() ? position : m_recording->lastStep(),
                              [&] { return slice.hasExpired(); });
    }
    if (m_successor || m_recording->isComplete())
        m_recorder.stop();
    else
        m_recorder.start(pause);
    show();
}

// A successor stops at the position, so that the edit is on screen before the rest is flown. It gets there
// on another thread, while this one paints the other panels.
void Playback::catchUp()
{
    m_catcher = {};
    const int goal = static_cast<int>(m_position);
    if (m_successor->recordedStep() >= goal) {
        discard(std::exchange(m_recording, std::move(m_successor)));
        return;
    }
    m_catcher = std::jthread([this, successor = m_successor.get(), goal](const std::stop_token& stop) {
        successor->recordTo(goal, [&] { return stop.stop_requested(); });
        if (!stop.stop_requested())
            QMetaObject::invokeMethod(this, &Playback::record, Qt::QueuedConnection);
    });
}

void Playback::show()
{
    if (!m_successor)
        m_now = &m_recording->at(std::min(static_cast<int>(m_position), m_recording->recordedStep()));
    if (!isCatchingUp()) {
        m_patience.stop();
        m_isFarBehind = false;
    } else if (!m_isFarBehind && !m_patience.isActive()) {
        m_patience.start();
    }
    if (!m_successor)
        Q_EMIT advanced();
}

} // namespace echelon
