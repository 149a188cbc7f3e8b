#include "core/model/combat_role.h"

#include "core/base/find.h"
#include "core/model/ship_spec.h"

namespace echelon {
namespace {

/// A loadout by the size of its mounts, which tells what a ship is for better than damage does: one small
/// rack of torpedoes outdoes a battery of guns, for a second.
struct Loadout {
    double guns = 0;
    double pointDefence = 0;
    double missiles = 0;
    double longMissiles = 0; ///< Of those, the ones that reach over a battle line.
    double fighters = 0;

    double offence() const { return guns + missiles + fighters; }
};

Loadout loadoutOf(const ShipSpec& ship)
{
    constexpr EnumTable<WeaponSize, double> worth{1, 2, 4};
    constexpr double worthOfWing = 2;
    constexpr double longRange = 1500; // su

    Loadout loadout{.fighters = worthOfWing * static_cast<double>(ship.fighterWings.size())};
    for (const Weapon& weapon : ship.weapons) {
        if (!weapon.canFire())
            continue;
        if (weapon.isStrikeMissile()) {
            loadout.missiles += worth[weapon.size];
            loadout.longMissiles += weapon.range >= longRange ? worth[weapon.size] : 0;
        } else {
            (weapon.pointDefence ? loadout.pointDefence : loadout.guns) += worth[weapon.size];
        }
    }
    return loadout;
}

/// A ship without a hull name was stored without traits, but its id may be one of the game's or a skin's.
EnumSet<HullTrait> traitsOf(const ShipSpec& ship)
{
    EnumSet<HullTrait> traits = ship.traits;
    if (!ship.hullName.empty())
        return traits;
    const std::string_view base = std::string_view(ship.hull).substr(0, ship.hull.find('_'));
    traits.addIf(contains(keyList("atlas", "buffalo", "colossus", "crig", "dram", "hermes", "mercury",
                                  "mudskipper", "nebula", "ox", "phaeton", "phantom", "prometheus",
                                  "revenant", "shepherd", "starliner", "tarsus", "valkyrie"),
                          base),
                 HullTrait::Civilian);
    traits.addIf(
        contains(keyList("afflictor", "doom", "gremlin", "grendel", "harbinger", "shade", "ziggurat"), base),
        HullTrait::Phase);
    traits.addIf(contains(keyList("legion", "mora", "odyssey"), base), HullTrait::FightsInLine);
    return traits;
}

bool isFreighter(const ShipSpec& ship, EnumSet<HullTrait> traits, const Loadout& loadout)
{
    // Pirates arm freighters for war, and those fight like any other ship.
    constexpr EnumTable<HullSize, double> armedForWar{4, 6, 8, 12};
    constexpr double picketSpeed = 100; // su/s

    if (traits.has(HullTrait::Civilian))
        return loadout.offence() < armedForWar[ship.size];
    return loadout.offence() == 0 && loadout.pointDefence > 0 && loadout.pointDefence <= 4 &&
           ship.figures.maxSpeed < picketSpeed;
}

bool isMissileShip(const ShipSpec& ship, const Loadout& loadout)
{
    const double guns = loadout.guns + loadout.pointDefence / 2;
    return loadout.missiles > 1.5 * guns ||
           (ship.size == HullSize::Frigate && loadout.longMissiles > 0 && loadout.longMissiles >= guns);
}

bool isFastForItsSize(const ShipSpec& ship)
{
    constexpr EnumTable<HullSize, double> flankerSpeed{105, 100, 80, 70}; // su/s

    // Officers and D-mods do not change what a ship is for, but Safety Overrides do.
    const Modifier* hull = findIf(ship.modifiers, [](const Modifier& modifier) {
        return modifier.kind == Modifier::Kind::Base && modifier.figure == keyOf(Figure::MaxSpeed);
    });
    const bool goesByHull = hull && ship.battleEffects.boostRule != BoostRule::Always;
    return (goesByHull ? hull->amount : ship.figures.maxSpeed) >= flankerSpeed[ship.size];
}

} // namespace

CombatRole usualCombatRole(const ShipSpec& ship)
{
    const EnumSet<HullTrait> traits = traitsOf(ship);
    const Loadout loadout = loadoutOf(ship);
    if (isFreighter(ship, traits, loadout))
        return CombatRole::Civilian;
    if (traits.has(HullTrait::Phase))
        return CombatRole::Phase;
    if (traits.has(HullTrait::FightsInLine) && ship.size >= HullSize::Cruiser)
        return isFastForItsSize(ship) ? CombatRole::Flanker : CombatRole::Line;
    // A bay or two on a gunship do not make it a carrier.
    const bool livesByFighters = 1.5 * loadout.fighters > loadout.guns + loadout.missiles;
    if (ship.isCarrier() && (traits.has(HullTrait::Carrier) || livesByFighters))
        return CombatRole::Carrier;
    if (isMissileShip(ship, loadout))
        return CombatRole::MissileSupport;
    return isFastForItsSize(ship) ? CombatRole::Flanker : CombatRole::Line;
}

CombatRole combatRoleOf(const ShipSpec& ship)
{
    return ship.chosenRole ? *ship.chosenRole : usualCombatRole(ship);
}

} // namespace echelon
