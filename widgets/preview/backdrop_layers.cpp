#include "core/text/names.h"
#include "widgets/preview/layers.h"
#include "widgets/style/controls.h"
#include "widgets/style/scale_bar.h"
#include "widgets/style/theme.h"

#include <QPainter>

namespace echelon {

void Layers::paintGrid(QPainter& painter, const Frame& frame)
{
    constexpr double closestLines = 36; // px

    const Camera& camera = frame.camera;
    const double pitch = roundLength(closestLines / camera.scale) * camera.scale;
    const QPointF origin = camera.toScreen({});
    const QSize size = camera.size.toSize();
    for (int line = 0; line * pitch < std::max(size.width(), size.height()) + pitch; ++line) {
        painter.fillRect(qRound(std::fmod(origin.x(), pitch) + line * pitch), 0, 1, size.height(),
                         theme::surface);
        painter.fillRect(0, qRound(std::fmod(origin.y(), pitch) + line * pitch), size.width(), 1,
                         theme::surface);
    }
    paintScaleBar(painter, {10, camera.size.height() - 28}, camera.scale);
}

void Layers::paintCaption(QPainter& painter, const Frame& frame)
{
    const QRect view(QPoint(), frame.camera.size.toSize());
    const Controller& controller = frame.simulation.controller();
    painter.setFont(QFont());
    if (controller.commander() == noShip) {
        paintHint(painter, view, tr("Add a ship and make it the flagship. The formation flies around it."),
                  theme::faint);
        return;
    }

    const QRect text = view.adjusted(10, 8, -10, -8);
    const QString wing = Names::wing(frame.simulation.design(), controller.wing());
    painter.setPen(controller.isOn() ? theme::ink : theme::command);
    painter.drawText(text, Qt::TextSingleLine, controller.isOn() ? wing : tr("%1: formation off").arg(wing));

    const auto& collisions = frame.recording.log().collisions;
    const auto soFar = std::ranges::upper_bound(collisions, frame.simulation.step(), {}, &Collision::step) -
                       collisions.begin();
    if (soFar > 0) {
        painter.setPen(theme::danger);
        painter.drawText(text, Qt::AlignRight, tr("Collisions: %1").arg(soFar));
    }
}

} // namespace echelon
