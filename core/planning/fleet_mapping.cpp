#include "core/planning/fleet_mapping.h"

#include "core/model/fitting.h"
#include "core/model/roster.h"
#include "core/model/ship_edits.h"
#include "core/model/unique_names.h"

namespace echelon {
namespace {

/// Renames the hostiles and bases whose ids the imported fleet needs.
void clearScenarioIdsFor(Design& design, const Design& imported)
{
    for (Scenario& scenario : design.scenarios) {
        const std::vector<ShipId> own = scenario.ownIds();
        const std::unordered_set<ShipId> taken(own.begin(), own.end());
        NewIds newIds;
        for (const ShipId& id : own) {
            if (imported.ship(id))
                newIds[id] = firstFree(id + '-', 1, taken);
        }
        renameInScenario(scenario, newIds);
    }
}

/// Renames the ships added by hand whose ids the campaign has given to ships of its own.
void clearHandMadeIdsFor(Design& design, const Design& imported)
{
    std::unordered_set<ShipId> taken;
    for (const ShipSpec& ship : design.fleet)
        taken.insert(ship.id);
    NewIds newIds;
    for (ShipSpec& ship : design.fleet) {
        const ShipSpec* rival = ship.origin == ShipOrigin::AddedByHand ? imported.ship(ship.id) : nullptr;
        if (rival && rival->origin == ShipOrigin::Campaign)
            ship.id = newIds[rival->id] = firstFree(ship.id + '-', 1, taken);
    }
    renameShips(design, newIds);
}

void keepAsLost(std::vector<ShipSpec>& fleet, ShipSpec ship)
{
    ship.lost = true;
    ship.flagship = false;
    if (fleet.size() < maxShips)
        fleet.push_back(std::move(ship));
}

} // namespace

bool sharesCampaign(const Design& design, const Design& imported)
{
    return !design.campaign.playerId.empty() && design.campaign.playerId == imported.campaign.playerId;
}

void refreshFleet(Design& design, const Design& imported)
{
    clearScenarioIdsFor(design, imported);
    clearHandMadeIdsFor(design, imported);
    std::vector<ShipSpec> fleet = imported.fleet;
    for (ShipSpec& ship : fleet) {
        if (const ShipSpec* old = design.ship(ship.id))
            keepPlayersChoices(ship, *old);
    }
    const auto named = namedShips(design);
    for (const ShipSpec& old : design.fleet) {
        if (imported.ship(old.id))
            continue;
        if (old.origin == ShipOrigin::AddedByHand && !old.lost && fleet.size() < maxShips)
            fleet.emplace_back(old).flagship = old.flagship && !imported.flagship();
        else if (named.contains(old.id))
            keepAsLost(fleet, old);
    }
    const std::vector<ShipSpec> oldFleet = std::exchange(design.fleet, std::move(fleet));
    keepRoster(design, oldFleet);
    design.campaign.playerId = imported.campaign.playerId;
    if (!imported.campaign.playerName.empty())
        design.campaign.playerName = imported.campaign.playerName;
}

NewIds mapOntoFleet(Design& design, const Design& imported)
{
    clearScenarioIdsFor(design, imported);
    // The layout decides the roster, so it may choose among all the ships.
    std::vector<ShipSpec> fleet = imported.fleet;
    std::vector<const ShipSpec*> ships;
    for (ShipSpec& ship : fleet) {
        ship.deployed = true;
        ships.push_back(&ship);
    }
    NewIds newIds = matchShips(design, namedShips(design), ships);
    for (const ShipSpec& ship : design.fleet) {
        if (!newIds.contains(ship.id))
            openSlotsOf(design, ship);
    }

    int unmatched = 0;
    for (const ShipId& id : namedShips(design)) {
        if (newIds.contains(id))
            continue;
        // Its old id may be a ship's in this campaign.
        const ShipId newId = newIds[id] = "lost-" + std::to_string(++unmatched);
        if (const ShipSpec* old = design.ship(id)) {
            ShipSpec ship = *old;
            ship.name = old->label();
            ship.id = newId;
            ship.origin = ShipOrigin::AddedByHand;
            keepAsLost(fleet, std::move(ship));
        }
    }
    renameShips(design, newIds);
    design.fleet = std::move(fleet);
    design.campaign = imported.campaign;
    design.campaign.lastSeen.reset();
    pickRoster(design);
    fillOpenSlots(design);
    return newIds;
}

} // namespace echelon
