#include "core/saves/fleet_changes.h"

#include <set>

namespace echelon {
namespace {

std::multiset<std::string> fittedPartsOf(const ShipSpec& ship)
{
    std::multiset<std::string> parts;
    for (const Weapon& weapon : ship.weapons)
        parts.insert("weapon " + weapon.slot + ' ' + weapon.id);
    for (const FighterWing& wing : ship.fighterWings)
        parts.insert("fighters " + (wing.craft ? wing.craft->id : std::string()));
    for (const HullMod& hullMod : ship.hullMods)
        parts.insert("hull mod " + hullMod.id);
    return parts;
}

/// A ship without a hull name was never outfitted from the game's data, so its parts have no ids.
bool isRefitted(const ShipSpec& old, const ShipSpec& ship)
{
    return !old.hullName.empty() && !ship.hullName.empty() && fittedPartsOf(old) != fittedPartsOf(ship);
}

bool isInCampaign(const ShipSpec& ship)
{
    return ship.origin == ShipOrigin::Campaign && !ship.lost;
}

} // namespace

FleetChanges fleetChanges(const Design& design, const Design& imported)
{
    FleetChanges changes;
    for (const ShipSpec& old : design.fleet) {
        if (isInCampaign(old) && !imported.ship(old.id))
            changes.lost.push_back(old.id);
    }
    for (const ShipSpec& ship : imported.fleet) {
        const ShipSpec* old = design.ship(ship.id);
        if (!old || !isInCampaign(*old))
            changes.added.push_back(ship.id);
        else if (isRefitted(*old, ship))
            changes.refitted.push_back(ship.id);
    }
    return changes;
}

} // namespace echelon
