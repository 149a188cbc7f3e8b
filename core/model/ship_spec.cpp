#include "core/model/ship_spec.h"

namespace echelon {

HullFigures medianFigures(HullSize size)
{
    static constexpr EnumTable<HullSize, HullFigures> medians{
        {75, 130, 120, 100, 60, 120, 200},
        {130, 80, 60, 40, 30, 30, 400},
        {177.5, 60, 45, 30, 15, 20, 1500},
        {272.5, 40, 18, 15, 6, 5.5, 3500},
    };
    return medians[size];
}

bool ShipSpec::hasStrikeMissiles() const
{
    return std::ranges::any_of(weapons, &Weapon::isStrikeMissile);
}

HullFigures flownFigures(const ShipSpec& ship, ManualUnits units)
{
    HullFigures figures = ship.figures;
    if (ship.manual) {
        const Mobility mobility = units.inGameUnits(shipMobility(*ship.manual, ship.manual->damage()));
        figures.maxSpeed = mobility.speed;
        figures.acceleration = figures.deceleration = mobility.acceleration;
        figures.mass = ship.manual->mass;
    }
    return figures;
}

} // namespace echelon
