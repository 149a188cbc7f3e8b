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
    constexpr int bandHeight = 64;      // px

    const Camera& camera = frame.camera;
    const double pitch = roundLength(closestLines / camera.scale) * camera.scale;
    const QPointF origin = camera.toScreen({});
    const QSize size = camera.size.toSize();
    const auto lineAt = [&](double start, int line) {
        return qRound(std::fmod(start, pitch) + line * pitch);
    };
    for (int row = 0; lineAt(origin.y(), row) < size.height(); ++row)
        painter.fillRect(0, lineAt(origin.y(), row), size.width(), 1, theme::surface);
    // In bands, since Qt would share out each tall line among its threads.
    for (int top = 0; top < size.height(); top += bandHeight) {
        for (int column = 0; lineAt(origin.x(), column) < size.width(); ++column)
            painter.fillRect(lineAt(origin.x(), column), top, 1, bandHeight, theme::surface);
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
    const QString off =
        frame.world().isAlive(controller.commander()) ? tr("%1: formation off") : tr("%1: commander lost");
    painter.drawText(text, Qt::TextSingleLine, controller.isOn() ? wing : off.arg(wing));

    const auto& collisions = frame.recording.log().hullHits;
    const auto soFar = std::ranges::upper_bound(collisions, frame.simulation.step(), {}, &Collision::step) -
                       collisions.begin();
    if (soFar > 0) {
        painter.setPen(theme::danger);
        painter.drawText(text, Qt::AlignRight, tr("Hull hits: %1").arg(soFar));
    }
}

} // namespace echelon
