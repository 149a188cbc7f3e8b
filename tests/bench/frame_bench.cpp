#include "core/io/design_file.h"
#include "tests/battle/large_battle.h"
#include "tests/editor_rig/editor.h"
#include "tests/support/scratch.h"
#include "widgets/preview/playback.h"
#include "widgets/preview/preview_view.h"

#include <benchmark/benchmark.h>

namespace echelon::test {
namespace {

/// Every layer at 1600×900, at zooms from a tenth of the fitted view to the closest.
void paintAtEachZoom(Editor& editor, const Programme& programme, benchmark::State& state)
{
    editor.playback().setProgramme(programme, stepsIn(40));
    editor.trigger("preview.detach");
    PreviewView& view = editor.preview();
    view.setFixedSize(1600, 900);
    editor.settle();
    view.zoom(static_cast<double>(state.range(0)) / 10, view.rect().center());
    QCoreApplication::processEvents();
    while (state.KeepRunning())
        view.viewport()->repaint();
}

void thirtyShips(benchmark::State& state)
{
    Editor editor(loadDesign(dataPath("designs/armada.formation.json")).design);
    paintAtEachZoom(editor, programmeOf(Manoeuvre::WingCycle), state);
}

void sixtyShipsAndFighters(benchmark::State& state)
{
    Editor editor(largeBattle());
    paintAtEachZoom(editor, ownProgramme(editor.design(), 0), state);
}

void zooms(benchmark::internal::Benchmark* bench)
{
    // Qt fills large areas on other threads, which must be counted too.
    bench->MeasureProcessCPUTime();
    bench->ArgName("tenths of zoom")->ArgsProduct({{1, 10, 20, 40, 80, 400}})->Unit(benchmark::kMillisecond);
}

BENCHMARK(thirtyShips)->Apply(zooms);
BENCHMARK(sixtyShipsAndFighters)->Apply(zooms);

} // namespace
} // namespace echelon::test
