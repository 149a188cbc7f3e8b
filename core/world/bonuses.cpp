#include "core/world/bonuses.h"

#include "core/world/flight.h"
#include "core/world/line_of_fire.h"

namespace echelon {
namespace {

// What an Escort Package of strength 1 gives.
constexpr double escortSpeedGain = 0.1;
constexpr double escortAgilityGain = 0.25;
constexpr double escortRangeGain = 0.2;
constexpr double escortShieldGain = 0.1;

constexpr double mostNavRating = 20; ///< %

double bestEscortStrength(const Ship& ship, std::span<const Ship> ships)
{
    double best = 0;
    for (const Ship& other : ships) {
        if (other.side == ship.side && other.isAlive())
            best = std::max(best, escortPackageStrength(*ship.spec, *other.spec,
                                                        distance(ship.position, other.position)));
    }
    return best;
}

HullFigures figuresWithBonuses(const ShipSpec& ship, double navRating, double escortStrength)
{
    const HullFigures base = ship.battleEffects.bonusBase.value_or(ship.figures);
    const double agility = escortAgilityGain * escortStrength;
    HullFigures figures = ship.figures;
    figures.maxSpeed += base.maxSpeed * (navRating / 100 + escortSpeedGain * escortStrength);
    figures.acceleration += base.acceleration * agility;
    figures.deceleration += base.deceleration * agility;
    figures.maxTurnRate += base.maxTurnRate * agility;
    figures.turnAcceleration += base.turnAcceleration * 2 * agility;
    return figures;
}

} // namespace

std::optional<Limits> escortPackageReach(const ShipSpec& ship, const ShipSpec& larger)
{
    constexpr Limits gap{700, 1200}; // su
    constexpr double shareOfRadii = 0.75;

    if (!ship.battleEffects.hasEscortPackage || larger.size <= ship.size)
        return std::nullopt;
    const double radii = shareOfRadii * (shieldRadiusOf(ship) + shieldRadiusOf(larger));
    return Limits{gap.least + radii, gap.most + radii};
}

double escortPackageStrength(const ShipSpec& ship, const ShipSpec& larger, double centreDistance)
{
    const auto reach = escortPackageReach(ship, larger);
    if (!reach)
        return 0;
    const double share = std::clamp((reach->most - centreDistance) / (reach->most - reach->least), 0.0, 1.0);
    return ship.size == HullSize::Destroyer && larger.size == HullSize::Capital ? 2 * share : share;
}

double escortedRange(const Weapon& weapon, double strength)
{
    if (weapon.type == WeaponType::Missile)
        return weapon.range;
    return weapon.range + weapon.bonusBase.value_or(weapon.range) * escortRangeGain * strength;
}

double shieldDamageShare(const Ship& ship)
{
    const bool gains =
        ship.spec->battleEffects.isEscortPackageBuiltIn && ship.spec->size == HullSize::Destroyer;
    return gains ? 1 - escortShieldGain * ship.escortStrength : 1;
}

void updateBonuses(std::span<Ship> ships)
{
    double friendlyRating = 0;
    double hostileRating = 0;
    for (const Ship& ship : ships) {
        if (ship.isAlive())
            (ship.side == Side::Friendly ? friendlyRating : hostileRating) +=
                ship.spec->battleEffects.navRating;
    }
    for (Ship& ship : ships) {
        if (!ship.isAlive() || ship.spec->manual)
            continue;
        if (ship.spec->battleEffects.hasEscortPackage)
            ship.escortStrength = bestEscortStrength(ship, ships);
        const double rating = ship.side == Side::Friendly ? friendlyRating : hostileRating;
        ship.figures = figuresWithBonuses(*ship.spec, std::min(rating, mostNavRating), ship.escortStrength);
        updateTopSpeed(ship);
    }
}

} // namespace echelon
