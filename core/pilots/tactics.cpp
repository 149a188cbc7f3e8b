#include "core/pilots/tactics.h"

namespace echelon {
namespace {

struct Temper {
    double rangeShare;
    bool usesLongestRange; ///< Otherwise the range at which most of its fire reaches.
    double backOffFlux;
};

/// All but the reckless leave before their flux tempts the enemy to spend its heavy missiles on them.
constexpr EnumTable<Personality, Temper> temperOf{
    {.rangeShare = 1, .usesLongestRange = true, .backOffFlux = 0.4},
    {.rangeShare = 0.92, .usesLongestRange = true, .backOffFlux = 0.5},
    {.rangeShare = 0.9, .usesLongestRange = false, .backOffFlux = 0.6},
    {.rangeShare = 0.75, .usesLongestRange = false, .backOffFlux = 0.7},
    {.rangeShare = 0.55, .usesLongestRange = false, .backOffFlux = 1},
};

} // namespace

std::optional<double> fightingGap(const Ship& ship, const Body& target, double targetShieldRadius)
{
    constexpr double farthestSupport = 2000; // su
    constexpr double leastGap = 100;         // su

    const Armament& armament = *ship.armament;
    const Temper& temper = temperOf[ship.spec->personality];
    double range = temper.usesLongestRange ? armament.best.longestRange : armament.best.range;
    if (range == 0)
        return std::nullopt;
    range *= temper.rangeShare;
    if (armament.role == CombatRole::MissileSupport && armament.hasMissilesLeft(ship.weapons))
        range = std::max(range, std::min(farthestSupport, temper.rangeShare * armament.missileRange));
    return std::max(leastGap, range + targetShieldRadius - target.radius - ship.radius);
}

bool backsOff(const Ship& ship, Personality personality, bool isBackingOff)
{
    constexpr double recovered = 0.35; // Flux

    // Flux from its own guns is soon shed, so it counts only when the shield's is high too.
    const double limit = temperOf[personality].backOffFlux;
    return isBackingOff ? ship.hardFlux > recovered / 2 && ship.flux > recovered
                        : ship.flux > limit && ship.hardFlux > limit / 2;
}

bool circlesItsTarget(const Ship& ship)
{
    const CombatRole role = ship.armament->role;
    return role == CombatRole::Flanker || role == CombatRole::Phase || ship.spec->manual;
}

double fightingFacing(const Ship& ship, const Body& target)
{
    constexpr double turnsWithin = 1.5; // Of its range, since turning takes time.

    const BestArc& best = ship.armament->best;
    const Vec2 toTarget = target.position - ship.position;
    const double bowOn = bearingOf(toTarget);
    if (best.bearing == 0 || lengthSquared(toTarget) > squared(turnsWithin * best.range + target.radius))
        return bowOn;
    const double side = best.hasTwoSides ? cross(ship.heading, toTarget) : best.bearing;
    return wrapDegrees(bowOn - std::copysign(best.bearing, side));
}

} // namespace echelon
