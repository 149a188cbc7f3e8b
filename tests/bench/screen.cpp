#include "tests/bench/screen.h"

#include "tests/editor_rig/editor.h"
#include "widgets/game/game_link.h"
#include "widgets/measures/live_analysis.h"
#include "widgets/preview/playback.h"

#include <QCoreApplication>

namespace echelon::test {
namespace {

void paintOnce(const std::function<bool()>& isReady)
{
    while (!isReady())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    QCoreApplication::sendPostedEvents();
}

/// The editor reads the game as it starts, which is no part of what follows.
void awaitGame(const Editor& editor)
{
    QCoreApplication::processEvents();
    paintOnce([link = editor.find<GameLink>()] { return !link->install() || link->hasCatalog(); });
}

} // namespace

void showRun(Editor& editor, double second)
{
    awaitGame(editor);
    editor.playback().setChoice(editor.design().scenarios.empty() ? choiceOf(Manoeuvre::Cruise)
                                                                  : ownScenarioChoice(editor.design(), 0),
                                stepsIn(second));
    awaitFlight(editor);
}

void awaitScreen(const Editor& /*editor*/)
{
    QCoreApplication::sendPostedEvents();
}

void awaitFlight(const Editor& editor)
{
    paintOnce([&playback = editor.playback()] { return !playback.isCatchingUp(); });
}

void awaitRecording(const Editor& editor)
{
    awaitGame(editor);
    awaitFlight(editor);
    paintOnce([&playback = editor.playback()] { return playback.recording().isComplete(); });
}

void awaitFindings(const Editor& editor)
{
    awaitGame(editor);
    paintOnce([analysis = editor.find<LiveAnalysis>()] { return analysis->isCurrent(); });
}

} // namespace echelon::test
