#include "core/model/assignments.h"

#include "core/base/find.h"

namespace echelon {

std::map<ShipId, Assignment> assignments(const Design& design)
{
    std::map<ShipId, Assignment> byShip;
    for (WingIndex wing = 0; wing < wingCount; ++wing) {
        for (const Slot& slot : design.wings[wing].slots) {
            auto& wings = byShip[slot.occupant.shipId].wings;
            if (!contains(wings, wing))
                wings.push_back(wing);
        }
    }
    for (const EscortGroup& group : design.escortGroups) {
        byShip[group.principalId].isPrincipal = true;
        for (const EscortSlot& slot : group.slots) {
            Assignment& escort = byShip[slot.occupant.shipId];
            escort.role = slot.role;
            escort.principal = group.principalId;
        }
    }
    byShip.erase(ShipId()); // Gathered from class slots.
    return byShip;
}

std::vector<Transfer> transfers(const Design& before, const Design& after)
{
    std::vector<Transfer> moved;
    const auto now = assignments(after);
    for (const auto& [ship, old] : assignments(before)) {
        const auto found = now.find(ship);
        if (found == now.end())
            continue;
        const Assignment& current = found->second;
        const bool leftGroup = old.isInGroup() && !current.isInGroup();
        const bool leftWings = !old.wings.empty() && current.wings.empty();
        const bool principalStoodDown = old.isPrincipal && !current.isPrincipal;
        if (leftGroup || leftWings || principalStoodDown)
            moved.push_back({ship, old});
    }
    return moved;
}

} // namespace echelon
