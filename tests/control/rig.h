#pragma once

#include "core/control/controller.h"

namespace echelon::test {

/// A controller and a world that a test arranges by hand. Ships start far apart and facing up, the
/// flagship at the origin, and there is one hostile.
class Rig {
public:
    Rig(Design design, RuleSet rules);
    Rig(const Rig&) = delete;
    Rig& operator=(const Rig&) = delete;

    Ship& ship(const ShipId& id) { return m_world[indexOf(id)]; }
    ShipIndex indexOf(const ShipId& id) const;
    const World& world() const { return m_world; }

    /// Binds at the first call.
    Controller& controller();
    /// Runs both hooks for half a second.
    void frame(Keys keys = {});
    const Orders& orders(const ShipId& id) const { return m_orders[indexOf(id)]; }

    /// Null if the ship is not bound as one.
    const SlotShip* slotShip(const ShipId& id);
    const Escort* escort(const ShipId& id);

private:
    Design m_design;
    ShipSpec m_hostile{.id = "hostile"};
    RuleSet m_rules;
    World m_world;
    std::optional<Controller> m_controller;
    std::vector<Orders> m_orders;
};

} // namespace echelon::test
