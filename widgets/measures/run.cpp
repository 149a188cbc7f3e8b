#include "widgets/measures/run.h"

#include "core/text/finding_text.h"
#include "widgets/preview/layers.h"
#include "widgets/style/theme.h"

#include <QPainter>

namespace echelon {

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
        if (!layer.isOnAtFirst)
            continue;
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
