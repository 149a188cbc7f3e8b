#include "core/control/binding.h"

namespace echelon {

Binder::Binder(const Design& design, RuleSet ruleSet)
    : m_design(&design)
    , m_ruleSet(ruleSet)
    , m_inGroup(design.fleet.size())
{
    for (ShipIndex index = 0; index < std::ssize(design.fleet); ++index)
        m_indexById.emplace(design.fleet[index].id, index);
    if (const ShipSpec* flagship = design.flagship())
        m_flagship = indexOf(flagship->id);

    const auto markInGroup = [&](const ShipId& id) {
        if (const ShipIndex index = indexOf(id); index != noShip)
            m_inGroup[index] = true;
    };
    for (const EscortGroup& group : design.escortGroups) {
        markInGroup(group.principalId);
        for (const EscortSlot& slot : group.slots)
            markInGroup(slot.occupant.shipId);
    }
}

ShipIndex Binder::indexOf(const ShipId& id) const
{
    const auto found = m_indexById.find(id);
    return found == m_indexById.end() ? noShip : found->second;
}

ShipIndex Binder::commander(const World& world, WingIndex wing) const
{
    const Slot* slot = m_design->wings[wing].admiralSlot();
    const ShipIndex admiral = slot ? indexOf(slot->occupant.shipId) : noShip;
    if (rules().admiralAlwaysLeads && world.isAlive(admiral))
        return admiral;
    if (world.isAlive(m_flagship))
        return m_flagship;
    return world.isDeployed(admiral) ? admiral : noShip;
}

std::vector<SlotBinding> Binder::bindWing(const World& world, WingIndex wing,
                                          std::vector<SlotBinding> kept) const
{
    const std::vector<Slot>& slots = m_design->wings[wing].slots;
    const auto fleetSize = static_cast<ShipIndex>(m_design->fleet.size());
    std::vector<SlotBinding> bindings = std::move(kept);
    bindings.resize(slots.size());
    std::vector<bool> taken(fleetSize);
    for (const SlotBinding& binding : bindings) {
        if (binding.ship != noShip)
            taken[binding.ship] = true;
    }
    const auto bind = [&](SlotBinding& binding, ShipIndex ship) {
        if (binding.ship == noShip && world.isDeployed(ship) && ship != m_flagship && !taken[ship]) {
            binding.ship = ship;
            taken[ship] = true;
        }
    };

    for (std::size_t index = 0; index < slots.size(); ++index) {
        bindings[index].slot = &slots[index];
        bind(bindings[index], indexOf(slots[index].occupant.shipId));
    }
    for (SlotBinding& binding : bindings) {
        const Occupant& occupant = binding.slot->occupant;
        for (ShipIndex ship = 0; ship < fleetSize && binding.ship == noShip && !occupant.isNamed(); ++ship) {
            if (m_design->fleet[ship].size == occupant.shipClass &&
                !(rules().classSlotsSkipGroups && m_inGroup[ship]))
                bind(binding, ship);
        }
    }
    return bindings;
}

std::vector<EscortBinding> Binder::bindEscorts(const World& world) const
{
    std::vector<EscortBinding> bindings;
    for (const EscortGroup& group : m_design->escortGroups) {
        const ShipIndex principal = indexOf(group.principalId);
        if (!world.isDeployed(principal))
            continue;
        const std::size_t first = bindings.size();
        EnumTable<EscortRole, int> counts{};
        for (const EscortSlot& slot : group.slots) {
            const ShipIndex ship = indexOf(slot.occupant.shipId);
            if (world.isDeployed(ship) && ship != principal)
                bindings.push_back(
                    {.ship = ship, .principal = principal, .role = slot.role, .rank = counts[slot.role]++});
        }
        for (EscortBinding& binding : std::span(bindings).subspan(first))
            binding.count = counts[binding.role];
    }
    return bindings;
}

} // namespace echelon
