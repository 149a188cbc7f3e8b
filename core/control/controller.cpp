#include "core/control/controller.h"

#include "core/control/stagger.h"
#include "core/control/steering.h"
#include "core/model/find.h"

#include <utility>

namespace echelon {

Controller::Controller(const Design& design, RuleSet ruleSet, const World& world, WingIndex wing)
    : m_binder(std::make_shared<Binder>(design, ruleSet))
    , m_wing(wing)
    , m_commander(m_binder->commander(world, wing))
{
    if (m_commander == noShip)
        return;
    bindSlots(world);
    bindEscorts(world);
}

void Controller::noteArrivals(const World& world)
{
    if (!m_binder->rules().bindsLateArrivals)
        return;
    if (const ShipIndex leader = m_binder->commander(world, m_wing); world.isAlive(leader))
        m_commander = leader;
    if (m_commander == noShip)
        return;
    bindSlots(world);
    bindEscorts(world);
}

void Controller::bindSlots(const World& world)
{
    m_bindings = m_binder->bindWing(world, m_wing, std::move(m_bindings));
    const std::vector<SlotShip> before = std::exchange(m_slotShips, {});
    for (const auto& [slot, ship] : m_bindings) {
        if (ship == noShip || ship == m_commander || slot->isAdmiral)
            continue;
        const SlotShip* known = findBy(before, &SlotShip::ship, ship);
        m_slotShips.push_back(
            known ? *known : SlotShip{ship, slot, stationOffset(slot->cell, m_binder->design().spacing)});
    }
    // The stagger breaks ties in this order. Fleet order is the one that reproduces the mod's drills.
    std::ranges::sort(m_slotShips, {}, &SlotShip::ship);
}

void Controller::bindEscorts(const World& world)
{
    const std::vector<Escort> before = std::exchange(m_escorts, {});
    for (const EscortBinding& binding : m_binder->bindEscorts(world)) {
        const Escort* known =
            findIf(before, [&](const Escort& escort) { return escort.binding().ship == binding.ship; });
        if (known)
            m_escorts.emplace_back(*known).rebind(binding, world, m_binder->rules());
        else
            m_escorts.emplace_back(binding, world, m_binder->rules());
    }
}

void Controller::switchWing(const World& world, WingIndex wing)
{
    m_wing = wing;
    if (const ShipIndex leader = m_binder->commander(world, wing);
        m_binder->rules().admiralAlwaysLeads && world.isAlive(leader))
        m_commander = leader;
    m_bindings.clear();
    m_slotShips.clear();
    bindSlots(world);

    std::vector<Passage> passages;
    passages.reserve(m_slotShips.size());
    for (const SlotShip& slotShip : m_slotShips)
        passages.push_back(
            {world[slotShip.ship].position, station(world, slotShip), world[slotShip.ship].topSpeed});
    const std::vector<double> waits = staggerWaits(passages);
    for (std::size_t index = 0; index < waits.size(); ++index) {
        m_slotShips[index].wait = waits[index];
        m_slotShips[index].keeper.leaveLeash();
    }
}

void Controller::firstHook(const World& world, Keys keys, double seconds, std::span<Orders> orders)
{
    if (m_commander == noShip)
        return;
    m_isOn = m_isOn != keys.toggle;
    if (!m_isOn)
        return;
    if (keys.wing && *keys.wing != m_wing)
        switchWing(world, *keys.wing);

    const Rules& rules = m_binder->rules();
    for (Escort& escort : m_escorts) {
        if (escort.isSteered(world)) {
            escort.decide(world, orders[escort.binding().ship]);
            escort.steer(world, rules, orders[escort.binding().ship]);
        }
    }
    const Spacing spacing = m_binder->design().spacing;
    for (SlotShip& slotShip : m_slotShips) {
        slotShip.wait = std::max(0.0, slotShip.wait - seconds);
        const Ship& ship = world[slotShip.ship];
        if (ship.isAlive() && !slotShip.isWaiting()) {
            slotShip.keeper.keep(world, {slotShip.ship, m_commander, station(world, slotShip)},
                                 slotStyle(ship, slotShip.slot->tightness, spacing), rules,
                                 orders[slotShip.ship]);
        }
    }
}

// The mod steers everyone again here. It sees the same state as the first hook and commands are a set,
// so that adds nothing unless the first hook was off.
void Controller::secondHook(const World& world, std::span<Orders> orders)
{
    for (Escort& escort : m_escorts) {
        if (!escort.isSteered(world))
            continue;
        if (!m_isOn)
            escort.steer(world, m_binder->rules(), orders[escort.binding().ship]);
        escort.brakeOnStation(world, orders[escort.binding().ship]);
    }
    if (!m_isOn)
        return;
    for (const SlotShip& slotShip : m_slotShips) {
        const Ship& ship = world[slotShip.ship];
        if (slotShip.keeper.isInLeash() || slotShip.isWaiting() || !ship.isAlive())
            continue;
        if (slotShip.slot->tightness == Tightness::Lock)
            brake(ship, station(world, slotShip), Brake::Hard, orders[slotShip.ship]);
        else if (slotShip.slot->tightness == Tightness::Hold && ship.threat == Threat::Significant)
            brake(ship, station(world, slotShip), Brake::Soft, orders[slotShip.ship]);
    }
}

} // namespace echelon
