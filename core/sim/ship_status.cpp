#include "core/sim/ship_status.h"

namespace echelon {

const StationKeeper* ShipStatus::keeper() const
{
    if (slotShip)
        return &slotShip->keeper;
    return escort && station ? &escort->keeper() : nullptr;
}

Leash ShipStatus::leash() const
{
    return slotShip ? leashOf[slotShip->slot->tightness] : escortLeash;
}

std::vector<ShipStatus> shipStatuses(const Simulation& simulation)
{
    const World& world = simulation.world();
    const Controller& controller = simulation.controller();
    std::vector<ShipStatus> statuses(world.ships.size());
    for (const Escort& escort : controller.escorts()) {
        ShipStatus& status = statuses[escort.binding().ship];
        status.escort = &escort;
        if (escort.isSteered(world))
            status.station = escort.station(world);
    }
    for (const auto& [slot, ship] : controller.bindings()) {
        if (ship != noShip)
            statuses[ship].slot = slot;
    }
    for (const SlotShip& slotShip : controller.slotShips()) {
        statuses[slotShip.ship].slotShip = &slotShip;
        statuses[slotShip.ship].station = controller.station(world, slotShip);
    }
    for (const ShipPair pair : simulation.contacts().hullsTouching())
        statuses[pair.first].isColliding = statuses[pair.second].isColliding = true;
    if (const Battle* battle = simulation.battle()) {
        for (ShipIndex ship = 0; ship < world.size(); ++ship)
            statuses[ship].pilot = battle->desiredMotionOf(ship) ? &battle->pilot(ship) : nullptr;
    }
    return statuses;
}

} // namespace echelon
