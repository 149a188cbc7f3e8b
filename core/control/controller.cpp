#include "core/control/controller.h"

#include "core/base/find.h"
#include "core/control/stagger.h"
#include "core/control/steering.h"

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
    const Spacing spacing = m_binder->design().spacing;
    const std::vector<SlotShip> before = std::exchange(m_slotShips, {});
    for (const auto& [slot, ship] : m_bindings) {
        if (ship == noShip || ship == m_commander || slot->isAdmiral)
            continue;
        const SlotShip* known = findBy(before, &SlotShip::ship, ship);
        m_slotShips.push_back(known ? *known
                                    : SlotShip{.ship = ship,
                                               .slot = slot,
                                               .station = stationOffset(slot->cell, spacing),
                                               .keeper = {ship, slotStyle(slot->tightness, spacing)}});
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

void Controller::beforePilots(const World& world, Keys keys, double seconds, std::span<Orders> orders)
{
    if (m_commander == noShip)
        return;
    m_isOn = m_isOn != keys.toggle;
    if (!m_isOn)
        return;
    if (keys.wing && *keys.wing != m_wing)
        switchWing(world, *keys.wing);

    for (Escort& escort : m_escorts) {
        if (escort.isSteered(world)) {
            escort.decide(world, orders[escort.binding().ship]);
            steerEscort(world, escort, orders);
        }
    }
    for (SlotShip& slotShip : m_slotShips) {
        if (slotShip.isWaiting())
            slotShip.wait = std::max(0.0, slotShip.wait - seconds);
        if (!slotShip.isWaiting() && world[slotShip.ship].isAlive())
            m_duties.push_back({&slotShip.keeper, m_commander, station(world, slotShip)});
    }
    keepStations(world, orders);
}

void Controller::steerEscort(const World& world, Escort& escort, std::span<Orders> orders)
{
    if (escort.state() == EscortState::Hold)
        m_duties.push_back(escort.duty(world));
    else
        escort.steerOnErrand(world, orders[escort.binding().ship]);
}

void Controller::keepStations(const World& world, std::span<Orders> orders)
{
    StationKeeper::keep(m_duties, world, m_binder->rules(), orders);
    m_duties.clear();
}

// The mod steers everyone again here. It sees the same state as the first hook and commands are a set,
// so that adds nothing unless the first hook was off.
void Controller::afterPilots(const World& world, std::span<Orders> orders)
{
    if (!m_isOn) {
        for (Escort& escort : m_escorts) {
            if (escort.isSteered(world))
                steerEscort(world, escort, orders);
        }
        keepStations(world, orders);
    }
    for (const Escort& escort : m_escorts) {
        if (escort.isSteered(world))
            escort.brakeOnStation(world, orders[escort.binding().ship]);
    }
    if (!m_isOn)
        return;
    for (const SlotShip& slotShip : m_slotShips) {
        if (slotShip.keeper.isInLeash())
            continue;
        const Ship& ship = world[slotShip.ship];
        const Tightness tightness = slotShip.slot->tightness;
        const bool brakes = tightness == Tightness::Lock ||
                            (tightness == Tightness::Hold && ship.threat == Threat::Significant);
        if (brakes && !slotShip.isWaiting() && ship.isAlive()) {
            brake(ship, station(world, slotShip), tightness == Tightness::Lock ? Brake::Hard : Brake::Soft,
                  orders[slotShip.ship]);
        }
    }
}

} // namespace echelon
