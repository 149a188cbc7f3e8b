#include "core/model/escort_edits.h"

#include "core/base/find.h"
#include "core/model/wing_edits.h"

namespace echelon {

void addGroup(Design& design, const ShipId& principal)
{
    if (principal.empty() || design.groupLedBy(principal))
        return;
    removeFromWings(design, principal);
    leaveGroup(design, principal);
    design.escortGroups.push_back({.principalId = principal});
}

bool addEscort(Design& design, const ShipId& principal, const ShipId& ship, EscortRole role)
{
    if (ship.empty() || principal.empty() || ship == principal)
        return false;
    const EscortGroup* group = design.groupLedBy(principal);
    if (group && group->slotOf(ship))
        return true;
    if (group && group->slots.size() >= maxEscorts)
        return false;

    removeFromWings(design, ship);
    leaveGroup(design, ship);
    addGroup(design, principal);
    findBy(design.escortGroups, &EscortGroup::principalId, principal)
        ->slots.push_back({.occupant = {.shipId = ship}, .role = role});
    return true;
}

void moveEscort(EscortGroup& group, int from, int to)
{
    if (std::min(from, to) < 0 || std::max(from, to) >= std::ssize(group.slots))
        return;
    EscortSlot moved = std::move(group.slots[from]);
    group.slots.erase(group.slots.begin() + from);
    group.slots.insert(group.slots.begin() + to, std::move(moved));
}

void leaveGroup(Design& design, const ShipId& ship)
{
    if (ship.empty())
        return;
    std::erase_if(design.escortGroups, [&](const EscortGroup& group) { return group.principalId == ship; });
    for (EscortGroup& group : design.escortGroups)
        std::erase_if(group.slots, [&](const EscortSlot& slot) { return slot.occupant.shipId == ship; });
}

EscortRole naturalRole(const ShipSpec& ship)
{
    return ship.isCarrier() || ship.hasStrikeMissiles() ? EscortRole::Support : EscortRole::Guard;
}

} // namespace echelon
