#include "widgets/preview/playback.h"

#include "widgets/document/workspace.h"

namespace echelon {
namespace {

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
    connect(&m_clock, &PlayClock::settingsChanged, this, &Playback::settingsChanged);
    connect(&m_clock, &PlayClock::moved, &m_builder, &RunBuilder::seek);
    connect(&m_clock, &PlayClock::moved, this, &Playback::holdWhileBehind);
    connect(&m_builder, &RunBuilder::advanced, this, &Playback::holdWhileBehind);
    connect(&m_builder, &RunBuilder::advanced, this, &Playback::advanced);
    connect(&workspace, &Workspace::rulesChanged, this, &Playback::followDesign);
    connect(&workspace.document, &Document::changed, this, &Playback::followDesign);
    connect(&workspace.document, &Document::replaced, this,
            [this] { setChoice(choiceOf(Manoeuvre::Cruise)); });
    connect(&workspace.selection, &Selection::wingChanged, this, [this] {
        // A run that a finding or the switch table started would go on showing another wing.
        setChoice(m_choice.isAlwaysListed ? m_choice : choiceOf(Manoeuvre::Cruise));
    });
    rerun(0);
}

Run Playback::run() const
{
    Scenario scenario = m_choice.fit(m_workspace.design(), m_workspace.selection.wing());
    takeOver(scenario, m_playerCues);
    RunOptions options = m_choice.options;
    options.rules = m_workspace.rules();
    return {m_workspace.document.snapshot(), std::move(scenario), options};
}

void Playback::setChoice(ScenarioChoice choice, int step)
{
    m_choice = std::move(choice);
    m_playerCues.clear();
    rerun(step);
    Q_EMIT settingsChanged();
}

void Playback::perform(const PlayerAction& action)
{
    const int step = now().step();
    std::erase_if(m_playerCues, [&](const Cue& cue) { return stepsIn(cue.seconds) > step; });
    m_playerCues.push_back({secondsAt(step), action});
    const Run amended = run();
    m_clock.reset(step, stepsToFly(amended.scenario));
    m_builder.amend(amended);
    holdWhileBehind();
    setPlaying(true);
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
    rerun(m_clock.step());
}

void Playback::rerun(int step)
{
    const Run next = run();
    // A battle ends with its report, which stays to be read.
    m_clock.setAtEnd(next.scenario.isBattle() ? PlayClock::AtEnd::Pause : PlayClock::AtEnd::Repeat);
    m_clock.reset(step, stepsToFly(next.scenario));
    m_builder.build(next, m_clock.step());
    holdWhileBehind();
}

void Playback::holdWhileBehind()
{
    m_clock.setHeld(isCatchingUp());
    if (isCatchingUp())
        Q_EMIT fellBehind();
}

} // namespace echelon
