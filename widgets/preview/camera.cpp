#include "widgets/preview/camera.h"

namespace echelon {
namespace {

constexpr double smallestScale = 0.002;
constexpr double largestScale = 2;

} // namespace

void Camera::zoom(double factor, QPointF anchor)
{
    const Vec2 before = toWorld(anchor);
    scale = std::clamp(scale * factor, smallestScale, largestScale);
    centre += before - toWorld(anchor);
}

void Camera::approach(const Camera& goal, double share)
{
    centre += (goal.centre - centre) * share;
    scale *= std::pow(goal.scale / scale, share);
}

Camera cameraOver(const QRectF& bounds, QSizeF size)
{
    constexpr double leastSpan = 2400; // su
    constexpr double border = 56;      // px, for labels

    const double scale = std::min((size.width() - border) / std::max(bounds.width(), leastSpan),
                                  (size.height() - border) / std::max(bounds.height(), leastSpan));
    return {{bounds.center().x(), bounds.center().y()}, std::clamp(scale, smallestScale, largestScale), size};
}

Camera fittedCamera(const Simulation& simulation, QSizeF size)
{
    constexpr double stationRoom = 250; // su

    QRectF bounds;
    const auto include = [&](Vec2 point, double radius) {
        bounds |= QRectF(point.x - radius, point.y - radius, 2 * radius, 2 * radius);
    };
    for (const Ship& ship : simulation.world().ships) {
        if (ship.isAlive())
            include(ship.position, ship.radius);
    }
    for (const SlotShip& slotShip : simulation.controller().slotShips()) {
        if (simulation.controller().isOn())
            include(simulation.controller().station(simulation.world(), slotShip), stationRoom);
    }
    return cameraOver(bounds, size);
}

} // namespace echelon
