#include "widgets/measures/run.h"

#include "core/text/finding_text.h"
#include "widgets/document/document.h"
#include "widgets/preview/layers.h"
#include "widgets/preview/playback.h"
#include "widgets/style/theme.h"

#include <QPainter>

namespace echelon {

Run Run::shownBy(const Playback& playback, const Document& document)
{
    return {document.snapshot(), playback.latestScenario(), playback.options()};
}

bool Run::isShownBy(const Playback& playback, const Document& document) const
{
    return design == document.snapshot() && options == playback.options() &&
           scenario == playback.latestScenario();
}

std::shared_ptr<Recording> Run::record(const std::stop_token& stop) const
{
    auto recording = std::make_shared<Recording>(*design, scenario, options);
    recording->recordTo(recording->lastStep(), [&] { return stop.stop_requested(); });
    return recording->isComplete() ? recording : nullptr;
}

int lastStepOfInterest(const Recording& recording)
{
    constexpr int aftermath = 10 * stepsPerSecond;

    const RunLog& log = recording.log();
    if (!recording.scenario().pilotsRest || log.switches.empty() || !log.switches.back().formedStep)
        return recording.lastStep();
    const int lastCollision = log.collisions.empty() ? 0 : log.collisions.back().step;
    return std::min(recording.lastStep(),
                    std::max(*log.switches.back().formedStep, lastCollision) + aftermath);
}

void paintFrame(QPainter& painter, const Frame& frame)
{
    painter.fillRect(QRectF(QPointF(), frame.camera.size), theme::space);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Layer& layer : Layers::all()) {
        painter.save();
        layer.paint(painter, frame);
        painter.restore();
    }
}

ScenarioChoice choiceOf(WingPair wings)
{
    return {QStringLiteral("switch"), FindingText::switchName(wings),
            [wings](const Design&, WingIndex) { return switchDrill(wings.from, wings.to); }};
}

} // namespace echelon
