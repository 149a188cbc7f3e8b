#include "core/model/wing_edits.h"

#include "core/base/find.h"
#include "core/model/escort_edits.h"

namespace echelon {
namespace {

void removeFromWing(Wing& wing, const ShipId& ship)
{
    if (!ship.empty())
        std::erase_if(wing.slots, [&](const Slot& slot) { return slot.occupant.shipId == ship; });
}

void putSlot(Design& design, Wing& wing, const Slot& slot)
{
    clearCells(wing, {&slot.cell, 1});
    removeFromWing(wing, slot.occupant.shipId);
    leaveGroup(design, slot.occupant.shipId);

    Slot& added = wing.slots.emplace_back(slot);
    added.isAdmiral = false;
    if (added.occupant.isNamed())
        added.occupant.shipClass.reset();
    setAdmiral(wing, slot.cell, slot.isAdmiral);
    wing.sortSlots();
}

Cell transformed(Cell cell, Symmetry symmetry)
{
    constexpr int last = gridSize - 1;
    switch (symmetry) {
    case Symmetry::MirrorSides:
        return {cell.row, last - cell.col};
    case Symmetry::MirrorFrontToBack:
        return {last - cell.row, cell.col};
    case Symmetry::RotateLeft:
        return {last - cell.col, cell.row};
    case Symmetry::RotateRight:
        return {cell.col, last - cell.row};
    }
    return cell;
}

} // namespace

Slot placedSlot(const Wing& wing, Cell cell, const Occupant& occupant, Tightness tightness)
{
    Slot slot{.tightness = tightness};
    if (const Slot* moved = wing.slotOf(occupant.shipId))
        slot = *moved;
    if (const Slot* replaced = wing.slotAt(cell))
        slot.tightness = replaced->tightness;
    slot.cell = cell;
    slot.occupant = occupant;
    return slot;
}

void place(Design& design, WingIndex wing, Cell cell, const Occupant& occupant, Tightness tightness)
{
    pasteSlots(design, wing, std::array{placedSlot(design.wings[wing], cell, occupant, tightness)});
}

void pasteSlots(Design& design, WingIndex wing, std::span<const Slot> slots)
{
    for (const Slot& slot : slots) {
        if (slot.cell.isOnGrid() && (slot.occupant.isNamed() || slot.occupant.shipClass))
            putSlot(design, design.wings[wing], slot);
    }
}

bool moveSlots(Wing& wing, Cells cells, int rows, int cols)
{
    std::vector<Cell> sources;
    std::vector<Cell> targets;
    for (const Slot& slot : wing.slots) {
        if (contains(cells, slot.cell)) {
            sources.push_back(slot.cell);
            targets.push_back({slot.cell.row + rows, slot.cell.col + cols});
        }
    }
    if (!std::ranges::all_of(targets, &Cell::isOnGrid))
        return false;

    for (Slot& slot : wing.slots) {
        if (contains(sources, slot.cell)) {
            slot.cell = {slot.cell.row + rows, slot.cell.col + cols};
            continue;
        }
        // Walking back along the move ends on a cell that was left and not refilled.
        while (contains(targets, slot.cell))
            slot.cell = {slot.cell.row - rows, slot.cell.col - cols};
    }
    wing.sortSlots();
    return true;
}

bool shiftWing(Wing& wing, int rows, int cols)
{
    std::vector<Cell> cells(wing.slots.size());
    std::ranges::transform(wing.slots, cells.begin(), &Slot::cell);
    return moveSlots(wing, cells, rows, cols);
}

void transformWing(Wing& wing, Symmetry symmetry)
{
    for (Slot& slot : wing.slots)
        slot.cell = transformed(slot.cell, symmetry);
    wing.sortSlots();
}

void clearCells(Wing& wing, Cells cells)
{
    std::erase_if(wing.slots, [&](const Slot& slot) { return contains(cells, slot.cell); });
}

void setTightness(Wing& wing, Cells cells, Tightness tightness)
{
    for (Slot& slot : wing.slots) {
        if (contains(cells, slot.cell))
            slot.tightness = tightness;
    }
}

void setAdmiral(Wing& wing, Cell cell, bool isAdmiral)
{
    Slot* chosen = findBy(wing.slots, &Slot::cell, cell);
    if (!chosen || (isAdmiral && !chosen->occupant.isNamed()))
        return;
    if (isAdmiral) {
        for (Slot& slot : wing.slots)
            slot.isAdmiral = false;
    }
    chosen->isAdmiral = isAdmiral;
}

void removeFromWings(Design& design, const ShipId& ship)
{
    for (Wing& wing : design.wings)
        removeFromWing(wing, ship);
}

} // namespace echelon
