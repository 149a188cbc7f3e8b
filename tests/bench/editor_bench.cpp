#include "core/io/design_file.h"
#include "tests/bench/rows.h"
#include "tests/bench/samples.h"
#include "tests/bench/screen.h"
#include "tests/editor_rig/editor.h"
#include "tests/support/scratch.h"
#include "widgets/preview/playback.h"

#include <QCoreApplication>
#include <QLineEdit>
#include <QTest>
#include <QTimer>

#include <ctime>

namespace echelon::test {
namespace {

constexpr double frameMilliseconds = 16;

using Wait = void (*)(const Editor&);

/// Times `act` until `await` returns, with the preview paused at this second of a run that is all recorded.
void addActionRow(const Row& row, const Design& design, double second,
                  const std::function<void(Editor&)>& act, Wait await = awaitScreen)
{
    addRow(row, [=, &design](benchmark::State& state) {
        Editor editor(design);
        showRun(editor, second);
        while (state.KeepRunning()) {
            state.PauseTiming();
            awaitRecording(editor);
            state.ResumeTiming();
            act(editor);
            await(editor);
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
    editor.playback().setChoice(design.scenarios.empty() ? choiceOf(Manoeuvre::WingCycle)
                                                         : ownScenarioChoice(design, 0));
    awaitRecording(editor);
    for (int step = 0; state.KeepRunning();
         step = (step + stride) % editor.playback().recording().lastStep()) {
        editor.playback().seek(step);
        awaitFlight(editor);
    }
}

void openAndSave(benchmark::State& state, const Design& design)
{
    const Scratch scratch;
    const QString path = scratch.path("fleet.formation.json");
    saveDesign(design, path);
    Editor editor(design);
    while (state.KeepRunning()) {
        editor.open(path);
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
    const Sample battle = battleSample();
    const Sample largest = largestSample();
    const auto withinFrame = [](const std::string& title, const Sample& sample) {
        return Row{title + ", " + sample.name, 4, frameMilliseconds};
    };

    for (const Sample& sample : withRealFleets({usual, large, battle, largest})) {
        addActionRow(withinFrame("An edit in every panel but the preview, which is at 0:10", sample),
                     sample.design, 10, mirror);
        addActionRow(withinFrame("An edit in every panel but the preview, which is at 2:00", sample),
                     sample.design, 120, mirror);
        Row flown{"The edited run flown to 2:00, " + sample.name, 2};
        if (sample.name == usual.name)
            flown.target = 30;
        addActionRow(flown, sample.design, 120, mirror, awaitFlight);
        addRow({"A scrub to any time, " + sample.name, 50, frameMilliseconds},
               [=](benchmark::State& state) { scrub(state, sample.design); });
    }
    addActionRow(withinFrame("An edit in every panel but the preview, which is at 10:00", battle),
                 battle.design, 600, mirror);
    for (const Sample& sample : withRealFleets({usual, large, largest})) {
        addActionRow(withinFrame("Another wing's tab", sample), sample.design, 0, [](Editor& editor) {
            Selection& selection = editor.workspace().selection;
            selection.setWing(1 - selection.wing());
        });
        addActionRow(withinFrame("A key in the fleet's search", sample), sample.design, 0,
                     [](Editor& editor) {
                         auto* search = editor.find<QLineEdit>("Search the fleet");
                         QTest::keyClick(search, search->text().isEmpty() ? Qt::Key_R : Qt::Key_Backspace);
                     });
        addRow({"Open and save, " + sample.name, 3},
               [=](benchmark::State& state) { openAndSave(state, sample.design); });
    }
    addRow({.title = "Processor use while paused", .target = 0.1, .repetitions = 3}, paused);
}

} // namespace echelon::test
