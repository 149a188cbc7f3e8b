#include "core/catalog/outfitting.h"

namespace echelon {
namespace {

/// Percentages of the base figure come first, then flat bonuses, then multipliers.
HullFigures withHullMods(HullFigures figures, HullSize size, const std::set<std::string>& hullMods)
{
    constexpr EnumTable<HullSize, double> safetyOverridesSpeed{50, 30, 20, 10};  // su/s
    constexpr EnumTable<HullSize, double> unstableInjectorSpeed{25, 20, 15, 15}; // su/s
    constexpr double degradedEnginesFactor = 0.85;

    if (hullMods.contains("auxiliarythrusters")) {
        figures.acceleration *= 2;
        figures.turnAcceleration *= 2;
        figures.deceleration *= 1.5;
        figures.maxTurnRate *= 1.5;
    }
    if (hullMods.contains("safetyoverrides")) {
        figures.maxSpeed += safetyOverridesSpeed[size];
        figures.acceleration += 2 * safetyOverridesSpeed[size];
        figures.deceleration += 2 * safetyOverridesSpeed[size];
    }
    if (hullMods.contains("unstable_injector"))
        figures.maxSpeed += unstableInjectorSpeed[size];
    if (hullMods.contains("degraded_engines")) {
        figures.maxSpeed *= degradedEnginesFactor;
        figures.acceleration *= degradedEnginesFactor;
        figures.maxTurnRate *= degradedEnginesFactor;
        figures.turnAcceleration *= degradedEnginesFactor;
    }
    return figures;
}

Fitting withBuiltIns(Fitting fitting, const CatalogHull& hull)
{
    const Fitting& builtIn = hull.builtIn;
    fitting.weapons.insert(builtIn.weapons.begin(), builtIn.weapons.end());
    fitting.hullMods.insert(builtIn.hullMods.begin(), builtIn.hullMods.end());
    for (const std::string& suppressed : fitting.suppressedHullMods)
        fitting.hullMods.erase(suppressed);

    // Most lists leave the built-in wings out. One that would overfill the bays has named them already.
    if (std::ssize(fitting.wings) + std::ssize(builtIn.wings) > hull.fighterBays) {
        for (const std::string& wing : builtIn.wings) {
            if (const auto listed = std::ranges::find(fitting.wings, wing); listed != fitting.wings.end())
                fitting.wings.erase(listed);
        }
    }
    fitting.wings.insert(fitting.wings.begin(), builtIn.wings.begin(), builtIn.wings.end());
    return fitting;
}

void arm(ShipSpec& ship, const Catalog& catalog, const Fitting& fitting)
{
    for (const auto& [slot, id] : fitting.weapons) {
        const CatalogWeapon* known = findById(catalog.weapons, id);
        if (!known || ship.weapons.size() == maxWeaponsPerShip)
            continue;
        Weapon& weapon = ship.weapons.emplace_back(known->weapon);
        weapon.range = std::clamp(weapon.range, weaponRangeLimits.least, weaponRangeLimits.most);
        if (weapon.ammo)
            weapon.ammo = std::min(*weapon.ammo, maxAmmo);
    }
    for (const std::string& id : fitting.wings) {
        // An unknown wing still makes its ship a carrier.
        const FighterWing* known = findById(catalog.wings, id);
        if (!id.empty() && ship.fighterWings.size() < maxFighterWingsPerShip)
            ship.fighterWings.push_back(known ? *known : FighterWing());
    }
}

} // namespace

ShipSpec outfitShip(const Catalog& catalog, const CatalogHull& hull, const Fitting& fitting)
{
    const Fitting whole = withBuiltIns(fitting, hull);
    ShipSpec ship{.name = hull.label(), .hull = hull.id, .size = hull.size.value_or(HullSize::Frigate)};
    ship.figures = clampedFigures(withHullMods(hull.figures, ship.size, whole.hullMods));
    arm(ship, catalog, whole);
    return ship;
}

ShipSpec outfitStandIn(const Catalog& catalog, std::string_view hullId, const Fitting& fitting)
{
    ShipSpec ship{.hull = std::string(undamagedHullId(hullId)), .standIn = true};
    arm(ship, catalog, fitting);
    return ship;
}

HullFigures clampedFigures(HullFigures figures)
{
    for (const auto& [member, limits] : figureFields.values)
        figures.*member = std::clamp(figures.*member, limits.least, limits.most);
    return figures;
}

} // namespace echelon
