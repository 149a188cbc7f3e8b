#include "core/planning/fleet_mapping.h"

#include "core/model/fitting.h"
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

/// What the game's files do not say, and so only the player can have set.
void keepBattleFigures(ShipSpec& ship, const ShipSpec& old)
{
    ship.manual = old.manual;
    // A refit may have moved a weapon in the list.
    std::vector<Weapon> unclaimed = old.weapons;
    for (Weapon& weapon : ship.weapons) {
        const auto same = std::ranges::find_if(unclaimed, [&](const Weapon& other) {
            return other.type == weapon.type && other.range == weapon.range;
        });
        if (same != unclaimed.end()) {
            weapon.reload = same->reload;
            unclaimed.erase(same);
        }
    }
    for (std::size_t bay = 0; bay < std::min(ship.fighterWings.size(), old.fighterWings.size()); ++bay) {
        if (ship.fighterWings[bay].count == old.fighterWings[bay].count)
            ship.fighterWings[bay] = old.fighterWings[bay];
    }
}

void keepTypedFigures(ShipSpec& ship, const ShipSpec& old)
{
    for (const TypedFigure& typed : old.typedFigures) {
        const auto member = figureFields[typed.figure].member;
        ship.typedFigures.push_back({typed.figure, std::exchange(ship.figures.*member, old.figures.*member)});
    }
}

/// Keeps the player's choices, and what an earlier import knew better.
void keepWhatIsKnown(ShipSpec& ship, const ShipSpec& old)
{
    // A pull from the running game cannot see an officer's level or personality.
    if (ship.officer && ship.officer->level == 0 && old.officer) {
        ship.officer->level = old.officer->level;
        ship.personality = old.personality;
    }
    const bool isSameHull = hullKey(old.hull) == hullKey(ship.hull);
    if (isSameHull && ship.standIn) {
        const ShipSpec guess = std::exchange(ship, old);
        ship.name = guess.name;
        ship.flagship = guess.flagship;
        ship.mothballed = guess.mothballed;
        ship.officer = guess.officer;
        ship.personality = guess.personality;
        ship.lost = false;
    } else if (isSameHull) {
        keepBattleFigures(ship, old);
        keepTypedFigures(ship, old);
    }
    ship.deployed = ship.flagship || (old.deployed && !ship.mothballed);
    ship.chosenRole = old.chosenRole;
    ship.unknownKeys = old.unknownKeys;
}

/// The player's ticks stand, so a newcomer that the import would deploy gets only what is left of the budget.
void deployNewShipsThatFit(std::vector<ShipSpec>& fleet, const Design& before)
{
    double left = before.budget;
    std::vector<ShipSpec*> newcomers;
    for (ShipSpec& ship : fleet) {
        if (!ship.deployed || ship.lost)
            continue;
        if (ship.flagship || before.ship(ship.id))
            left -= ship.dp;
        else
            newcomers.push_back(&ship);
    }
    for (ShipSpec* ship : newcomers) {
        ship->deployed = ship->dp <= left;
        left -= ship->deployed ? ship->dp : 0;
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
            keepWhatIsKnown(ship, *old);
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
    deployNewShipsThatFit(fleet, design);
    design.fleet = std::move(fleet);
    design.campaign.playerId = imported.campaign.playerId;
    if (!imported.campaign.playerName.empty())
        design.campaign.playerName = imported.campaign.playerName;
}

NewIds mapOntoFleet(Design& design, const Design& imported)
{
    clearScenarioIdsFor(design, imported);
    std::vector<const ShipSpec*> ships;
    for (const ShipSpec& ship : imported.fleet)
        ships.push_back(&ship);
    NewIds newIds = matchShips(design, namedShips(design), ships);
    for (const ShipSpec& ship : design.fleet) {
        if (!newIds.contains(ship.id))
            openSlotsOf(design, ship);
    }

    std::vector<ShipSpec> fleet = imported.fleet;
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
    fillOpenSlots(design);
    return newIds;
}

void takeFormations(Design& design, const Design& imported)
{
    for (WingIndex wing = 0; wing < wingCount; ++wing)
        design.wings[wing].slots = imported.wings[wing].slots;
    design.escortGroups = imported.escortGroups;
    design.activeWing = imported.activeWing;
}

} // namespace echelon
