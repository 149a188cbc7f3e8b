#include "core/io/design_file.h"
#include "tests/battle/large_battle.h"
#include "tests/bench/rows.h"
#include "tests/bench/samples.h"
#include "tests/editor_rig/editor.h"
#include "tests/support/scratch.h"
#include "widgets/measures/live_analysis.h"
#include "widgets/preview/playback.h"

#include <QCoreApplication>
#include <QTimer>

#include <ctime>

namespace echelon::test {
namespace {

constexpr double frameMilliseconds = 16;

/// Until the preview has caught up and every panel is painted.
void awaitScreen(const Editor& editor)
{
    while (editor.playback().isCatchingUp())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    QCoreApplication::sendPostedEvents();
}

/// Unlike the tests' wait, it does not sleep between looks.
void awaitFindings(const Editor& editor)
{
    while (!editor.find<LiveAnalysis>()->isCurrent())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
}

void awaitRecording(const Editor& editor)
{
    awaitScreen(editor);
    while (!editor.playback().recording().isComplete())
        QCoreApplication::processEvents();
}

/// Times `act` until its result is on screen, with the preview of the design's own scenario, or else of
/// the cruise, paused at this second.
void addActionRow(const std::string& title, const Sample& sample, double second,
                  const std::function<void(Editor&)>& act)
{
    addRow({title + ", " + sample.name, 20, frameMilliseconds}, [=](benchmark::State& state) {
        Editor editor(sample.design);
        if (!sample.design.scenarios.empty())
            editor.playback().setProgramme(ownProgramme(sample.design, 0));
        editor.playback().seek(stepsIn(second));
        awaitScreen(editor);
        while (state.KeepRunning()) {
            act(editor);
            awaitScreen(editor);
        }
    });
}

void mirror(Editor& editor)
{
    editor.trigger("wing.mirror");
}

void scrub(benchmark::State& state, const Design& design)
{
    constexpr int stride = 7919;

    Editor editor(design);
    editor.playback().setProgramme(design.scenarios.empty() ? programmeOf(Manoeuvre::WingCycle)
                                                            : ownProgramme(design, 0));
    awaitRecording(editor);
    for (int step = 0; state.KeepRunning();
         step = (step + stride) % editor.playback().recording().lastStep()) {
        editor.playback().seek(step);
        awaitScreen(editor);
    }
}

void findingsAfterAnEdit(benchmark::State& state, const Design& design)
{
    Editor editor(design);
    while (state.KeepRunning()) {
        mirror(editor);
        awaitFindings(editor);
    }
}

void openAndSave(benchmark::State& state, const Design& design)
{
    const Scratch scratch;
    const QString path = scratch.path("fleet.formation.json");
    saveDesign(design, path);
    Editor editor(design);
    while (state.KeepRunning()) {
        editor.window().open(path);
        editor.trigger("file.save");
        awaitScreen(editor);
    }
}

void paused(benchmark::State& state)
{
    constexpr auto rest = std::chrono::milliseconds(500);

    Editor editor(usualSample().design);
    const auto wait = [&] {
        QEventLoop loop;
        QTimer::singleShot(rest, &loop, &QEventLoop::quit);
        loop.exec();
    };
    awaitRecording(editor);
    awaitFindings(editor);
    wait();
    const std::clock_t start = std::clock();
    while (state.KeepRunning())
        wait();
    const double seconds = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
    reportFigure(state, 100 * seconds / std::chrono::duration<double>(rest).count(), "%");
}

} // namespace

void addEditorRows()
{
    const Sample usual = usualSample();
    const Sample large = largeSample();
    const Sample battle{"large battle", largeBattle()};

    for (const Sample& sample : {usual, large, battle}) {
        addActionRow("An edit on screen, preview at 0:10", sample, 10, mirror);
        addActionRow("An edit on screen, preview at 2:00", sample, 120, mirror);
        addRow({"A scrub to any time, " + sample.name, 50, frameMilliseconds},
               [=](benchmark::State& state) { scrub(state, sample.design); });
    }
    for (const Sample& sample : {usual, large}) {
        addActionRow("Another wing's tab", sample, 0, [](Editor& editor) {
            Selection& selection = editor.workspace().selection;
            selection.setWing(1 - selection.wing());
        });
        addRow({"Open and save, " + sample.name, 5},
               [=](benchmark::State& state) { openAndSave(state, sample.design); });
        addRow({.title = "All findings after an edit, " + sample.name, .repetitions = 3},
               [=](benchmark::State& state) { findingsAfterAnEdit(state, sample.design); });
    }
    addRow({.title = "Processor use while paused", .target = 0.1, .repetitions = 3}, paused);
}

} // namespace echelon::test
