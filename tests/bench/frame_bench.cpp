#include "core/catalog/catalog.h"
#include "tests/bench/rows.h"
#include "tests/bench/samples.h"
#include "tests/bench/screen.h"
#include "tests/editor_rig/editor.h"
#include "tests/support/scratch.h"
#include "widgets/preview/playback.h"
#include "widgets/preview/preview_view.h"

#include <QElapsedTimer>
#include <QPainter>
#include <QTest>

namespace echelon::test {
namespace {

/// Gives each ship a hull of its own, with an image that has a pixel for each su, as the game's have.
std::shared_ptr<Catalog> giveSprites(Design& design, const Scratch& folder)
{
    auto catalog = std::make_shared<Catalog>();
    const auto give = [&](ShipSpec& ship) {
        ship.hull = "hull" + std::to_string(catalog->hulls.size());
        const int radius = qRound(ship.figures.collisionRadius);
        QImage image(radius * 3 / 2, radius * 2, QImage::Format_ARGB32);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        painter.setBrush(QBrush(Qt::gray, Qt::Dense1Pattern));
        painter.setBackgroundMode(Qt::OpaqueMode);
        painter.drawEllipse(image.rect());
        painter.end();
        const QString path = folder.path((ship.hull + ".png").c_str());
        image.save(path);
        catalog->hulls[ship.hull] = {.id = ship.hull, .sprite = {path}};
    };
    std::ranges::for_each(design.fleet, give);
    for (Scenario& scenario : design.scenarios) {
        for (HostileGroup& group : scenario.groups) {
            for (Hostile& hostile : group.ships)
                give(hostile.spec);
        }
    }
    return catalog;
}

/// Every layer at 1600×900, at zooms from a tenth of the fitted view to the closest. Reports the worst.
void paintAtEachZoom(benchmark::State& state, Design design)
{
    constexpr int frames = 20;

    const Scratch folder;
    const auto catalog = giveSprites(design, folder);
    Editor editor(design);
    editor.workspace().art.useSprites(spritesOf(catalog));
    editor.playback().setChoice(design.scenarios.empty() ? choiceOf(Manoeuvre::WingCycle)
                                                         : ownScenarioChoice(design, 0),
                                stepsIn(40));
    editor.trigger("preview.detach");
    PreviewView& view = editor.preview();
    view.setFixedSize(1600, 900);
    editor.settle();
    // Drawn off screen, a sprite is read at once. No frame then gets by with a silhouette.
    for (const Ship& ship : editor.playback().now().world().ships)
        benchmark::DoNotOptimize(editor.workspace().art.shipIcon(*ship.spec, Qt::white).pixmap(32));
    // The background work that follows an edit is not part of a frame.
    editor.awaitAnalysis();
    QTest::qWait(1000);

    qint64 worst = 0;
    while (state.KeepRunning()) {
        for (const double factor : {0.1, 5.0, 2.0, 2.0, 2.0, 2.0, 2.0, 2.0, 2.0}) {
            view.zoom(factor, view.rect().center());
            QCoreApplication::processEvents();
            QElapsedTimer clock;
            clock.start();
            for (int frame = 0; frame < frames; ++frame)
                view.viewport()->repaint();
            worst = std::max(worst, clock.nsecsElapsed());
        }
    }
    reportFigure(state, static_cast<double>(worst) / frames / 1e6, "ms");
}

void paintNewSprites(benchmark::State& state, Design design)
{
    const Scratch folder;
    const auto catalog = giveSprites(design, folder);
    Editor editor(design);
    showRun(editor, 10);
    awaitFindings(editor);
    while (state.KeepRunning()) {
        editor.workspace().art.useSprites(spritesOf(catalog));
        benchmark::DoNotOptimize(editor.window().grab());
    }
}

} // namespace

void addFrameRows()
{
    for (const Sample& sample : {usualSample(), battleSample()}) {
        addRow(
            {.title = "The first frame after the game's sprites are found, " + sample.name, .repetitions = 3},
            [=](benchmark::State& state) { paintNewSprites(state, sample.design); });
    }
    addRow({.title = "A frame at the worst zoom, 30 ships", .target = 4},
           [](benchmark::State& state) { paintAtEachZoom(state, usualSample().design); });
    addRow({.title = "A frame at the worst zoom, large battle", .target = 8},
           [](benchmark::State& state) { paintAtEachZoom(state, battleSample().design); });
}

} // namespace echelon::test
