#include "tests/bench/screen.h"

#include "tests/editor_rig/editor.h"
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

} // namespace

void showRun(Editor& editor, double second)
{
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
    awaitFlight(editor);
    paintOnce([&playback = editor.playback()] { return playback.recording().isComplete(); });
}

void awaitFindings(const Editor& editor)
{
    paintOnce([analysis = editor.find<LiveAnalysis>()] { return analysis->isCurrent(); });
}

} // namespace echelon::test
