#include "tests/control/rig.h"

#include "core/base/find.h"

namespace echelon::test {

Rig::Rig(Design design, RuleSet rules)
    : m_design(std::move(design))
    , m_rules(rules)
    , m_world(m_design.fleet)
{
    m_world.ships.emplace_back(m_hostile, Side::Hostile);
    for (ShipIndex index = 0; index < m_world.size(); ++index)
        m_world[index].position = {50'000.0 * index, 0};
}

ShipIndex Rig::indexOf(const ShipId& id) const
{
    return static_cast<ShipIndex>(
        findIf(m_world.ships, [&](const Ship& ship) { return ship.spec->id == id; }) - m_world.ships.data());
}

Controller& Rig::controller()
{
    if (!m_controller)
        m_controller.emplace(m_design, m_rules, m_world, m_design.activeWing);
    return *m_controller;
}

void Rig::frame(Keys keys)
{
    m_world.noteMovement();
    m_orders.assign(m_world.ships.size(), {});
    controller().beforePilots(m_world, keys, 0.5, m_orders);
    controller().afterPilots(m_world, m_orders);
}

const SlotShip* Rig::slotShip(const ShipId& id)
{
    const auto slotShips = controller().slotShips();
    return findBy(slotShips, &SlotShip::ship, indexOf(id));
}

const Escort* Rig::escort(const ShipId& id)
{
    const auto escorts = controller().escorts();
    return findIf(escorts, [&](const Escort& escort) { return escort.binding().ship == indexOf(id); });
}

} // namespace echelon::test
