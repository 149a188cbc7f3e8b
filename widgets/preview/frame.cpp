#include "widgets/preview/frame.h"

#include "core/base/find.h"
#include "core/text/battle_text.h"
#include "widgets/style/theme.h"

#include <QLineF>
#include <QRectF>

namespace echelon {

bool hasGauges(const Ship& ship)
{
    return ship.isAlive() && (ship.hull < 1 || ship.flux > 0);
}

QRectF Frame::boxOf(ShipIndex ship) const
{
    const double reach = radiusOf(ship) + (contains(selected, ship) ? 5 : 1);
    const double above = std::max(reach, hasGauges(world()[ship]) ? radiusOf(ship) + gaugesHeight : 0);
    return QRectF(centreOf(ship), QSizeF()).adjusted(-reach, -above, reach, reach);
}

QString Frame::nameOf(ShipIndex ship) const
{
    return BattleText::ship(design, world()[ship]);
}

double Frame::radiusOf(ShipIndex ship) const
{
    constexpr double smallest = 3; // px
    return std::max(smallest, world()[ship].radius * camera.scale);
}

QColor Frame::colourOf(ShipIndex ship) const
{
    const ShipStatus& status = statuses[ship];
    if (!world()[ship].isAlive())
        return theme::faint.darker(150);
    if (world()[ship].side == Side::Hostile)
        return theme::danger;
    if (world()[ship].isBase)
        return theme::accent;
    if (ship == simulation.controller().commander())
        return theme::command;
    if (status.slotShip && simulation.controller().isOn())
        return theme::colourOf(status.slot->tightness);
    return status.escort ? theme::colourOf(status.escort->binding().role) : theme::unsteered;
}

bool Frame::shows(QPointF point, double reach) const
{
    return QRectF(QPointF(), camera.size).adjusted(-reach, -reach, reach, reach).contains(point);
}

std::vector<ShipIndex> Frame::shipsInView() const
{
    constexpr double labelReach = 60; // px

    std::vector<ShipIndex> ships;
    for (ShipIndex ship = 0; ship < world().size(); ++ship) {
        if (world().isDeployed(ship) && shows(centreOf(ship), radiusOf(ship) + labelReach))
            ships.push_back(ship);
    }
    return ships;
}

ShipIndex Frame::shipAt(QPointF point) const
{
    ShipIndex nearest = noShip;
    double nearestGap = 6; // px beyond the hull
    for (const ShipIndex ship : shipsInView()) {
        if (const double gap = QLineF(point, centreOf(ship)).length() - radiusOf(ship); gap < nearestGap) {
            nearest = ship;
            nearestGap = gap;
        }
    }
    return nearest;
}

} // namespace echelon
