#include "core/model/design.h"

#include "core/base/find.h"

namespace echelon {
namespace {

template <class Slots>
auto* slotNaming(const Slots& slots, const ShipId& ship)
{
    return findIf(slots, [&](const auto& slot) { return !ship.empty() && slot.occupant.shipId == ship; });
}

} // namespace

const Slot* Wing::slotAt(Cell cell) const
{
    return findBy(slots, &Slot::cell, cell);
}

const Slot* Wing::slotOf(const ShipId& ship) const
{
    return slotNaming(slots, ship);
}

const Slot* Wing::admiralSlot() const
{
    return findBy(slots, &Slot::isAdmiral, true);
}

void Wing::sortSlots()
{
    std::ranges::stable_sort(slots, {}, &Slot::cell);
}

const EscortSlot* EscortGroup::slotOf(const ShipId& ship) const
{
    return slotNaming(slots, ship);
}

const ShipSpec* Design::ship(const ShipId& id) const
{
    return findBy(fleet, &ShipSpec::id, id);
}

ShipSpec* Design::ship(const ShipId& id)
{
    return findBy(fleet, &ShipSpec::id, id);
}

const ShipSpec* Design::flagship() const
{
    return findBy(fleet, &ShipSpec::flagship, true);
}

const EscortGroup* Design::groupLedBy(const ShipId& principal) const
{
    return findBy(escortGroups, &EscortGroup::principalId, principal);
}

const EscortGroup* Design::groupOf(const ShipId& id) const
{
    return findIf(escortGroups,
                  [&](const EscortGroup& group) { return group.principalId == id || group.slotOf(id); });
}

std::vector<WingIndex> Design::usedWings() const
{
    std::vector<WingIndex> used;
    for (WingIndex wing = 0; wing < wingCount; ++wing) {
        if (!wings[wing].slots.empty())
            used.push_back(wing);
    }
    return used;
}

} // namespace echelon
