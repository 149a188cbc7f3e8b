#include "core/analysis/findings.h"
#include "core/sim/manoeuvres.h"
#include "tests/bench/rows.h"
#include "tests/bench/samples.h"
#include "tests/bench/screen.h"
#include "tests/editor_rig/editor.h"
#include "tests/support/scratch.h"
#include "widgets/cover/cover_view.h"
#include "widgets/jobs/job.h"
#include "widgets/sharing/clip_export.h"

#include <QEventLoop>

namespace echelon::test {
namespace {

void findingsAfter(benchmark::State& state, const Design& design, const Document::Change& change)
{
    Editor editor(design);
    awaitFindings(editor);
    while (state.KeepRunning()) {
        editor.workspace().document.edit({}, change);
        awaitFindings(editor);
    }
}

/// From the pointer entering a cell to the painted view.
void coverDuringDrag(benchmark::State& state, const Design& design)
{
    Editor editor(design);
    editor.workspace().showPanel("cover");
    awaitFindings(editor);
    auto* view = editor.find<CoverView>();
    const Cell from = design.wings[0].slots.front().cell;
    for (int frame = 0; state.KeepRunning(); ++frame) {
        editor.workspace().document.showDraft([&](Design& draft) {
            applyMove(draft.wings[0], {from, {frame % 2, 0}});
        });
        view->repaint();
    }
}

void timeClip(benchmark::State& state, const Design& design, const Scenario& scenario)
{
    const Scratch scratch;
    const Run run{std::make_shared<Design>(design), scenario};
    Job job;
    while (state.KeepRunning()) {
        QEventLoop loop;
        job.start([&](const Task& task) { saveClip(run, scratch.path("clip.webp"), {}, task); },
                  [&] { loop.quit(); },
                  [&](const QString& cause) {
                      state.SkipWithError(qPrintable(cause));
                      loop.quit();
                  });
        loop.exec();
    }
}

} // namespace

void addAnalysisRows()
{
    const auto row = [](const std::string& title, const Sample& sample) {
        return Row{.title = title + ", " + sample.name, .repetitions = 3};
    };
    for (const Sample& sample : withRealFleets({usualSample(), largeSample()})) {
        addRow({.title = "A frame of cover during a drag, " + sample.name, .iterations = 20, .target = 16},
               [=](benchmark::State& state) { coverDuringDrag(state, sample.design); });
        addRow(row("Findings that need no flying", sample), [=](benchmark::State& state) {
            while (state.KeepRunning())
                benchmark::DoNotOptimize(quickFindings(sample.design, RuleSet::Released));
        });
    }
    for (const Sample& sample : withRealFleets({usualSample(), largeSample()})) {
        addRow(row("All findings after an edit to one wing", sample), [=](benchmark::State& state) {
            findingsAfter(state, sample.design, [](Design& design) {
                std::swap(design.wings[0].slots.front().occupant, design.wings[0].slots.back().occupant);
            });
        });
        addRow(row("All findings after a change of spacing", sample), [=](benchmark::State& state) {
            findingsAfter(state, sample.design, [](Design& design) { design.spacing.row += 10; });
        });
    }
    for (const Sample& sample : withRealFleets({usualSample(), largeSample()})) {
        addRow(row("A clip of the first switch", sample),
               [=](benchmark::State& state) { timeClip(state, sample.design, switchDrill(0, 1)); });
    }
}

} // namespace echelon::test
