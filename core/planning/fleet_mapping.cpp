#include "core/planning/fleet_mapping.h"

#include "core/base/find.h"
#include "core/model/assignments.h"
#include "core/model/escort_edits.h"
#include "core/model/fleet_edits.h"
#include "core/model/scenario_edits.h"
#include "core/model/unique_names.h"
#include "core/model/wing_edits.h"
#include "core/planning/fitting.h"

namespace echelon {
namespace {

using NewIds = std::map<ShipId, ShipId>;

void applyNewId(ShipId& id, const NewIds& newIds)
{
    if (const auto found = newIds.find(id); found != newIds.end())
        id = found->second;
}

void renameInScenario(Scenario& scenario, const NewIds& newIds)
{
    for (Base& base : scenario.bases)
        applyNewId(base.spec.id, newIds);
    forEachPlan(scenario, [&](ShipId& owner, AttackPlan& plan) {
        applyNewId(owner, newIds);
        for (const auto target : planTargets) {
            applyNewId(plan.*target, newIds);
            // A successor may have been aimed at the ship that it replaces.
            if (plan.*target == owner)
                (plan.*target).clear();
        }
    });
}

/// All at once, since one ship's new id may be another's old one.
void renameShips(Design& design, const NewIds& newIds)
{
    for (Wing& wing : design.wings) {
        for (Slot& slot : wing.slots)
            applyNewId(slot.occupant.shipId, newIds);
    }
    for (EscortGroup& group : design.escortGroups) {
        applyNewId(group.principalId, newIds);
        for (EscortSlot& slot : group.slots)
            applyNewId(slot.occupant.shipId, newIds);
    }
    for (Scenario& scenario : design.scenarios)
        renameInScenario(scenario, newIds);
}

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

void keepAsLost(std::vector<ShipSpec>& fleet, ShipSpec ship)
{
    ship.lost = true;
    ship.flagship = false;
    if (fleet.size() < maxShips)
        fleet.push_back(std::move(ship));
}

/// Finds one of `ships` for each of the fleet's ships in `ids`, where it can.
NewIds matchShips(const Design& design, const std::set<ShipId>& ids, std::span<const ShipSpec* const> ships)
{
    std::vector<const ShipSpec*> wanted;
    std::vector<Wish> wishes;
    for (const ShipSpec& ship : design.fleet) {
        if (ids.contains(ship.id)) {
            wanted.push_back(&ship);
            wishes.push_back(wishFor(ship));
        }
    }
    const auto matches = matchByRole(wishes, ships);
    NewIds newIds;
    for (std::size_t index = 0; index < wanted.size(); ++index) {
        if (matches[index])
            newIds[wanted[index]->id] = matches[index]->id;
    }
    return newIds;
}

/// Those in no wing and no escort group.
std::vector<const ShipSpec*> spareShips(const Design& design)
{
    const auto assigned = assignments(design);
    std::vector<const ShipSpec*> spare;
    for (const ShipSpec& ship : design.fleet) {
        if (!assigned.contains(ship.id))
            spare.push_back(&ship);
    }
    return spare;
}

void openSlotsOf(Design& design, const ShipSpec& ship)
{
    for (Wing& wing : design.wings) {
        if (Slot* slot = findIf(wing.slots, [&](const Slot& held) { return held.occupant.shipId == ship.id; }))
            leaveOpen(*slot, wishFor(ship));
    }
}

} // namespace

std::set<ShipId> namedShips(const Design& design)
{
    std::set<ShipId> named;
    for (const auto& [id, assignment] : assignments(design))
        named.insert(id);
    for (const Scenario& scenario : design.scenarios) {
        for (const ShipId& id : scenario.namedIds()) {
            if (design.ship(id))
                named.insert(id);
        }
    }
    return named;
}

bool sharesCampaign(const Design& design, const Design& imported)
{
    return !design.campaign.playerId.empty() && design.campaign.playerId == imported.campaign.playerId;
}

void refreshFleet(Design& design, const Design& imported)
{
    clearScenarioIdsFor(design, imported);
    std::vector<ShipSpec> fleet = imported.fleet;
    for (ShipSpec& ship : fleet) {
        const ShipSpec* old = design.ship(ship.id);
        if (!old)
            continue;
        // A new guess is no better than what an earlier import knew, or the player has put right.
        if (ship.standIn && old->hull == ship.hull) {
            ship.standIn = old->standIn;
            ship.size = old->size;
            ship.figures = old->figures;
            ship.weapons = old->weapons;
        }
        if (old->hull == ship.hull)
            keepBattleFigures(ship, *old);
        ship.unknownKeys = old->unknownKeys;
    }
    const auto named = namedShips(design);
    for (const ShipSpec& old : design.fleet) {
        if (named.contains(old.id) && !imported.ship(old.id))
            keepAsLost(fleet, old);
    }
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
        // Its old id may be a ship's in this campaign; one with a hyphen never is.
        const ShipId newId = newIds[id] = "lost-" + std::to_string(++unmatched);
        if (const ShipSpec* old = design.ship(id)) {
            ShipSpec ship = *old;
            ship.name = old->label();
            ship.id = newId;
            keepAsLost(fleet, std::move(ship));
        }
    }
    renameShips(design, newIds);
    design.fleet = std::move(fleet);
    design.campaign = imported.campaign;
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

std::vector<ShipId> lostShips(const Design& design)
{
    std::vector<ShipId> lost;
    for (const ShipId& id : namedShips(design)) {
        if (const ShipSpec* ship = design.ship(id); !ship || ship->lost)
            lost.push_back(id);
    }
    return lost;
}

void replaceShip(Design& design, const ShipId& ship, const ShipId& successor)
{
    if (ship == successor || !design.ship(successor) || !namedShips(design).contains(ship))
        return;
    // The arguments may live in slots that are about to change.
    const NewIds newIds{{ship, successor}};
    const auto& [oldId, newId] = *newIds.begin();

    const auto isSuccessor = [&id = newId](const auto& slot) { return slot.occupant.shipId == id; };
    if (design.groupOf(oldId))
        removeFromWings(design, newId);
    for (Wing& wing : design.wings) {
        if (wing.slotOf(oldId))
            std::erase_if(wing.slots, isSuccessor);
    }
    // A principal that takes an escort's place in its own group would end the group; it only loses the
    // escort.
    if (const EscortGroup* led = design.groupLedBy(newId); led && led->slotOf(oldId))
        leaveGroup(design, oldId);
    else
        leaveGroup(design, newId);
    for (Scenario& scenario : design.scenarios) {
        if (scenario.planOf(oldId))
            clearPlan(scenario, newId);
    }

    renameShips(design, newIds);
    std::erase_if(design.fleet, [&id = oldId](const ShipSpec& spec) { return spec.lost && spec.id == id; });
}

const ShipSpec* bestSuccessor(const Design& design, const ShipSpec& ship)
{
    std::vector<const ShipSpec*> spare = spareShips(design);
    std::erase(spare, design.ship(ship.id));
    return matchByRole(std::array{wishFor(ship)}, spare).front();
}

std::vector<Replacement> replaceLostShips(Design& design)
{
    const std::vector<ShipId> lost = lostShips(design);
    const NewIds successors = matchShips(design, {lost.begin(), lost.end()}, spareShips(design));
    std::vector<Replacement> replacements;
    for (const ShipId& id : lost) {
        if (const ShipSpec* ship = design.ship(id))
            replacements.push_back({*ship, successors.contains(id) ? successors.at(id) : ShipId()});
    }
    for (const Replacement& replacement : replacements) {
        if (!replacement.successor.empty()) {
            replaceShip(design, replacement.lost.id, replacement.successor);
            continue;
        }
        openSlotsOf(design, replacement.lost);
        if (!namedShips(design).contains(replacement.lost.id))
            removeShip(design, replacement.lost.id);
    }
    fillOpenSlots(design);
    return replacements;
}

} // namespace echelon
