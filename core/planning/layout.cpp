#include "core/planning/layout.h"

#include "core/model/assignments.h"
#include "core/model/escort_edits.h"
#include "core/model/wing_edits.h"

#include <algorithm>
#include <functional>
#include <map>

namespace echelon {
namespace {

/// Turns the ids in wings and groups into places in one list of wishes.
class LayoutBuilder {
public:
    /// Ships keep the fleet's order, so that twins come back to their own cells.
    LayoutBuilder(const Design& design, const std::function<bool(const ShipId&)>& isNamed)
        : m_layout{.spacing = design.spacing}
    {
        for (const ShipSpec& ship : design.fleet) {
            if (isNamed(ship.id) && !m_indexOf.contains(ship.id))
                m_indexOf[ship.id] = add(wishFor(ship));
        }
    }

    void addWing(std::span<const Slot> slots)
    {
        std::map<Cell, LayoutSlot> byCell;
        std::vector<int> unclaimed = m_openWishes;
        for (const Slot& slot : slots) {
            LayoutSlot place{slot.cell, slot.tightness, slot.isAdmiral, indexOf(slot.occupant.shipId)};
            if (const auto wish = wishOf(slot))
                place.ship = claimOpenWish(*wish, unclaimed);
            else if (!place.ship && slot.occupant.shipClass)
                place = {slot.cell, slot.tightness, false, std::nullopt, *slot.occupant.shipClass};
            if (slot.cell.isOnGrid() && (place.ship || slot.occupant.shipClass))
                byCell.emplace(slot.cell, place);
        }
        auto& wing = m_layout.wings.emplace_back();
        for (const auto& entry : byCell)
            wing.push_back(entry.second);
    }

    void addGroup(const EscortGroup& group)
    {
        const auto escorted = indexOf(group.principalId);
        if (!escorted)
            return;
        LayoutGroup added{*escorted};
        for (const EscortSlot& slot : group.slots) {
            if (const auto ship = indexOf(slot.occupant.shipId); ship && added.escorts.size() < maxEscorts)
                added.escorts.push_back({*ship, slot.role});
        }
        m_layout.groups.push_back(std::move(added));
    }

    Layout take() { return std::move(m_layout); }

private:
    int add(Wish wish)
    {
        m_layout.ships.push_back(std::move(wish));
        return static_cast<int>(m_layout.ships.size()) - 1;
    }

    std::optional<int> indexOf(const ShipId& id) const
    {
        const auto found = m_indexOf.find(id);
        return found == m_indexOf.end() ? std::nullopt : std::optional(found->second);
    }

    /// Like open slots in different wings stand for one ship.
    int claimOpenWish(const Wish& wish, std::vector<int>& unclaimed)
    {
        const auto same =
            std::ranges::find_if(unclaimed, [&](int index) { return m_layout.ships[index] == wish; });
        if (same == unclaimed.end())
            return m_openWishes.emplace_back(add(wish));
        const int index = *same;
        unclaimed.erase(same);
        return index;
    }

    Layout m_layout;
    std::map<ShipId, int> m_indexOf;
    std::vector<int> m_openWishes;
};

using Matches = std::vector<const ShipSpec*>;

std::vector<Slot> slotsOf(const Layout& layout, std::span<const LayoutSlot> wing, const Matches& matches)
{
    std::vector<Slot> slots;
    for (const LayoutSlot& place : wing) {
        Slot& slot = slots.emplace_back(Slot{.cell = place.cell, .tightness = place.tightness});
        if (!place.ship) {
            slot.occupant.shipClass = place.shipClass;
        } else if (const ShipSpec* ship = matches[*place.ship]) {
            slot.occupant.shipId = ship->id;
            slot.isAdmiral = place.isAdmiral;
        } else {
            leaveOpen(slot, layout.ships[*place.ship]);
        }
    }
    return slots;
}

void countSlots(Adoption& adoption, const Wing& wing)
{
    const int open = countOpenSlots(wing);
    adoption.openSlots += open;
    adoption.filledSlots += static_cast<int>(wing.slots.size()) - open;
}

Adoption adoptWing(Design& design, const Layout& layout, WingIndex index)
{
    Adoption adoption{.wing = index};
    Wing& wing = design.wings[index];
    // The name described the slots that go.
    if (!wing.slots.empty())
        wing = {};
    if (design.usedWings().empty())
        design.spacing = layout.spacing;
    else if (design.spacing != layout.spacing)
        adoption.otherSpacing = layout.spacing;
    pasteSlots(design, index, fittedSlots(layout, shipsFreeFor(design, wing)));
    countSlots(adoption, wing);
    return adoption;
}

Adoption adoptDesign(Design& design, const Layout& layout)
{
    design.wings = {};
    design.escortGroups.clear();
    design.spacing = layout.spacing;
    design.activeWing = layout.activeWing;
    const Matches matches = matchByRole(layout.ships, shipsFreeFor(design, {}));

    // The edits keep the rules, whatever a code claims.
    Adoption adoption;
    for (WingIndex wing = 0; wing < std::ssize(layout.wings); ++wing)
        pasteSlots(design, wing, slotsOf(layout, layout.wings[wing], matches));
    for (const LayoutGroup& group : layout.groups) {
        for (const LayoutEscort& escort : group.escorts) {
            const ShipSpec* escorted = matches[group.escorted];
            const ShipSpec* ship = matches[escort.ship];
            if (!escorted || !ship || !addEscort(design, escorted->id, ship->id, escort.role))
                ++adoption.missingEscorts;
        }
    }
    fillOpenSlots(design);
    for (const Wing& wing : design.wings)
        countSlots(adoption, wing);
    return adoption;
}

} // namespace

bool Layout::isEmpty() const
{
    return groups.empty() && std::ranges::all_of(wings, [](const auto& wing) { return wing.empty(); });
}

Layout layoutOf(const Design& design)
{
    const auto assigned = assignments(design);
    LayoutBuilder builder(design, [&](const ShipId& id) { return assigned.contains(id); });
    for (const Wing& wing : design.wings)
        builder.addWing(wing.slots);
    for (const EscortGroup& group : design.escortGroups)
        builder.addGroup(group);
    Layout layout = builder.take();
    layout.activeWing = design.activeWing;
    return layout;
}

Layout layoutOf(const Design& design, std::span<const Slot> wing)
{
    LayoutBuilder builder(design, [&](const ShipId& id) {
        return std::ranges::any_of(wing, [&](const Slot& slot) { return slot.occupant.shipId == id; });
    });
    builder.addWing(wing);
    return builder.take();
}

std::vector<Slot> fittedSlots(const Layout& layout, std::span<const ShipSpec* const> ships)
{
    return slotsOf(layout, layout.wings.front(), matchByRole(layout.ships, ships));
}

std::optional<WingIndex> firstEmptyWing(const Design& design)
{
    for (WingIndex wing = 0; wing < wingCount; ++wing) {
        if (design.wings[wing].slots.empty())
            return wing;
    }
    return std::nullopt;
}

Adoption adopt(Design& design, const Layout& layout, WingIndex wing)
{
    return layout.isOneWing() ? adoptWing(design, layout, wing) : adoptDesign(design, layout);
}

} // namespace echelon
