#include "core/game/fleet_mapping.h"

#include "core/model/assignments.h"
#include "core/model/escort_edits.h"
#include "core/model/find.h"
#include "core/model/wing_edits.h"

#include <set>

namespace echelon {
namespace {

using NewIds = std::map<ShipId, ShipId>;

/// All at once, since one ship's new id may be another's old one.
void renameInSlots(Design& design, const NewIds& newIds)
{
    const auto rename = [&](ShipId& id) {
        if (const auto found = newIds.find(id); found != newIds.end())
            id = found->second;
    };
    for (Wing& wing : design.wings) {
        for (Slot& slot : wing.slots)
            rename(slot.occupant.shipId);
    }
    for (EscortGroup& group : design.escortGroups) {
        rename(group.principalId);
        for (EscortSlot& slot : group.slots)
            rename(slot.occupant.shipId);
    }
}

void keepAsLost(std::vector<ShipSpec>& fleet, ShipSpec ship)
{
    ship.lost = true;
    ship.flagship = false;
    if (fleet.size() < maxShips)
        fleet.push_back(std::move(ship));
}

NewIds matchShips(const Design& design, const Design& imported)
{
    using Likeness = bool (*)(const ShipSpec&, const ShipSpec&);
    // A slot that names the flagship binds nothing, so no other ship's slots may go to it.
    constexpr std::array<Likeness, 4> fromBestToWorst{
        [](const ShipSpec& a, const ShipSpec& b) { return a.flagship && b.flagship; },
        [](const ShipSpec& a, const ShipSpec& b) {
            return !b.flagship && !a.hull.empty() && a.hull == b.hull;
        },
        [](const ShipSpec& a, const ShipSpec& b) {
            return !b.flagship && a.size == b.size && a.isCarrier() == b.isCarrier();
        },
        [](const ShipSpec& a, const ShipSpec& b) { return !b.flagship && a.size == b.size; },
    };

    const auto named = assignments(design);
    NewIds newIds;
    std::set<ShipId> taken;
    for (const Likeness isLike : fromBestToWorst) {
        for (const ShipSpec& ship : design.fleet) {
            if (!named.contains(ship.id) || newIds.contains(ship.id))
                continue;
            const ShipSpec* match = findIf(imported.fleet, [&](const ShipSpec& candidate) {
                return isLike(ship, candidate) && !taken.contains(candidate.id);
            });
            if (match) {
                newIds[ship.id] = match->id;
                taken.insert(match->id);
            }
        }
    }
    return newIds;
}

} // namespace

bool sharesCampaign(const Design& design, const Design& imported)
{
    return !design.campaign.playerId.empty() && design.campaign.playerId == imported.campaign.playerId;
}

void refreshFleet(Design& design, const Design& imported)
{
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
        ship.foreignKeys = old->foreignKeys;
    }
    const auto named = assignments(design);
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
    NewIds newIds = matchShips(design, imported);
    std::vector<ShipSpec> fleet = imported.fleet;
    int unmatched = 0;
    for (const auto& [id, assignment] : assignments(design)) {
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
    renameInSlots(design, newIds);
    design.fleet = std::move(fleet);
    design.campaign = imported.campaign;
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
    for (const auto& [id, assignment] : assignments(design)) {
        if (const ShipSpec* ship = design.ship(id); !ship || ship->lost)
            lost.push_back(id);
    }
    return lost;
}

void replaceShip(Design& design, const ShipId& ship, const ShipId& successor)
{
    if (ship == successor || !design.ship(successor) || !assignments(design).contains(ship))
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

    renameInSlots(design, newIds);
    std::erase_if(design.fleet, [&id = oldId](const ShipSpec& spec) { return spec.lost && spec.id == id; });
}

} // namespace echelon
