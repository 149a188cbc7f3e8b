#include "core/io/design_file.h"
#include "tests/bench/counters.h"
#include "tests/editor_rig/editor.h"
#include "tests/support/scratch.h"
#include "widgets/measures/live_analysis.h"
#include "widgets/preview/playback.h"

#include <QCoreApplication>

namespace echelon::test {
namespace {

Design armada()
{
    return loadDesign(dataPath("designs/armada.formation.json")).design;
}

/// Until the preview has caught up and every panel is painted.
void awaitScreen(const Editor& editor)
{
    while (editor.playback().isCatchingUp())
        QCoreApplication::processEvents();
    QCoreApplication::sendPostedEvents();
}

/// The argument is the second that the preview shows. An edit has to fly the run that far again.
void editOnScreen(benchmark::State& state)
{
    const PeakMemory memory(state);
    Editor editor(armada());
    editor.playback().seek(stepsIn(static_cast<double>(state.range(0))));
    awaitScreen(editor);
    while (state.KeepRunning()) {
        editor.trigger("wing.mirror");
        awaitScreen(editor);
    }
}

/// From an edit until every finding, and the table of switches, is current.
void findingsAfterAnEdit(benchmark::State& state)
{
    Editor editor(armada());
    const auto* analysis = editor.find<LiveAnalysis>();
    while (state.KeepRunning()) {
        editor.trigger("wing.mirror");
        while (!analysis->isCurrent())
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
}

void scrub(benchmark::State& state)
{
    const PeakMemory memory(state);
    Editor editor(armada());
    editor.playback().setProgramme(programmeOf(Manoeuvre::WingCycle));
    while (!editor.playback().recording().isComplete())
        QCoreApplication::processEvents();
    constexpr int stride = 7919;
    for (int step = 0; state.KeepRunning();
         step = (step + stride) % editor.playback().recording().lastStep()) {
        editor.playback().seek(step);
        awaitScreen(editor);
    }
}

BENCHMARK(editOnScreen)->ArgName("at second")->Arg(10)->Arg(120)->Unit(benchmark::kMillisecond);
BENCHMARK(findingsAfterAnEdit)->UseRealTime()->Unit(benchmark::kMillisecond);
BENCHMARK(scrub)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace echelon::test
