#include "core/model/mobility.h"

#include <algorithm>
#include <cmath>

namespace echelon {
namespace {

double intactShare(double damagePercent)
{
    return 1 - damagePercent / 100;
}

} // namespace

double massFactor(const ManualHull& hull)
{
    return 1 / std::log10(hull.mass + 2);
}

double engineFactor(const ManualHull& hull, InnerDamage damage)
{
    constexpr double referenceEnergy = 45;
    return 1 +
           hull.engineEnergy * (hull.hasThrusters ? 2 : 1) / referenceEnergy * intactShare(damage.engines);
}

double evasionFactor(const ManualHull& hull, InnerDamage damage)
{
    constexpr double referencePerGenerator = 8000;
    constexpr double freighterBonus = 50;

    const double bonus = hull.evasiveBonus * intactShare(damage.systems);
    if (hull.generators > 0) {
        // A large negative bonus would otherwise turn the acceleration round.
        return std::max(0.0, 1 + bonus * hull.generatorEnergy /
                                     (referencePerGenerator * std::max(1.0, hull.generators)));
    }
    return hull.evasiveBonus > freighterBonus ? 1 + bonus / 100 : 1;
}

bool drifts(const ManualHull& hull, InnerDamage damage)
{
    return hull.engines == 0 || damage.disables();
}

Mobility shipMobility(const ManualHull& hull, InnerDamage damage)
{
    constexpr double ticksToFullSpeed = 15;

    const double speed = 2 * std::sqrt(hull.hullSpeed);
    if (drifts(hull, damage))
        return {speed, driftAcceleration};
    return {speed, speed / ticksToFullSpeed * massFactor(hull) * engineFactor(hull, damage) *
                       evasionFactor(hull, damage)};
}

Mobility wingMobility(double quickness)
{
    constexpr double ticksToFullSpeed = 5;

    const double speed = 4 * std::sqrt(quickness);
    return {speed, speed / ticksToFullSpeed};
}

} // namespace echelon
