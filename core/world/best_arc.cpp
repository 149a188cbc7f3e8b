#include "core/world/best_arc.h"

#include "core/world/line_of_fire.h"

namespace echelon {
namespace {

struct MainWeapon {
    FiringArc arc;
    double range;
    double damagePerSecond;
};

/// Longest range first.
std::vector<MainWeapon> mainWeaponsOf(const ShipSpec& ship)
{
    const auto rankOf = [](const Weapon& weapon) {
        return weapon.pointDefence ? 2 : static_cast<int>(weapon.isStrikeMissile());
    };
    std::vector<MainWeapon> weapons;
    for (int rank = 0; rank <= 2 && weapons.empty(); ++rank) {
        for (const Weapon& weapon : ship.weapons) {
            const WeaponFire fire = fireOf(weapon, ship.size);
            if (weapon.canFire() && fire.damagePerSecond > 0 && rankOf(weapon) == rank)
                weapons.push_back({{weapon, fire}, weapon.range, fire.damagePerSecond});
        }
    }
    std::ranges::stable_sort(weapons, std::greater(), &MainWeapon::range);
    return weapons;
}

double fireToward(const std::vector<MainWeapon>& weapons, double bearing)
{
    const Vec2 direction = unitAt(bearing);
    double sum = 0;
    for (const MainWeapon& weapon : weapons)
        sum += weapon.arc.holds(direction, targetWidth) ? weapon.damagePerSecond : 0;
    return sum;
}

} // namespace

BestArc bestArcOf(const ShipSpec& ship)
{
    constexpr double worthTurning = 1.25; // Shields and engines favour the bow.
    constexpr double aboutAsGood = 0.8;
    constexpr double mostOfTheFire = 0.6;
    constexpr int leeway = 10;  // °: a turning ship cannot hold a narrower window.
    constexpr int widest = 120; // °

    const std::vector<MainWeapon> weapons = mainWeaponsOf(ship);
    if (weapons.empty())
        return {};
    BestArc best{.longestRange = weapons.front().range};
    double toBeat = worthTurning * fireToward(weapons, 0);
    for (int off = leeway; off <= widest; off += leeway) {
        for (const double bearing : {off, -off}) {
            const double fire =
                std::min(fireToward(weapons, bearing - leeway), fireToward(weapons, bearing + leeway));
            if (fire > toBeat) {
                toBeat = fire;
                best.bearing = bearing;
            }
        }
    }
    const double whole = fireToward(weapons, best.bearing);
    best.hasTwoSides = best.bearing != 0 && fireToward(weapons, -best.bearing) >= aboutAsGood * whole;

    double reaching = 0;
    for (const MainWeapon& weapon : weapons) {
        best.range = weapon.range;
        reaching += weapon.arc.holds(unitAt(best.bearing), targetWidth) ? weapon.damagePerSecond : 0;
        if (reaching >= mostOfTheFire * whole)
            break;
    }
    return best;
}

} // namespace echelon
