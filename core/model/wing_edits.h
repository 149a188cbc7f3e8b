#pragma once

#include "core/model/design.h"

#include <span>

// Edits keep the design's rules. One that cannot be done changes nothing.
namespace echelon {

using Cells = std::span<const Cell>;

/// The slot that place() would put in the cell.
Slot placedSlot(const Wing& wing, Cell cell, const Occupant& occupant, Tightness tightness);

/// Replaces what the cell holds, but keeps the cell's tightness; an empty cell gets `tightness`.
/// A ship that is already in the wing moves here instead. An escort or principal leaves its group.
void place(Design& design, WingIndex wing, Cell cell, const Occupant& occupant, Tightness tightness);

/// Writes the slots over their cells. Their ships leave other cells of the wing, and their groups.
void pasteSlots(Design& design, WingIndex wing, std::span<const Slot> slots);

/// Moves the slots in `cells` together, and those in their way into the cells left free, so that moving
/// one slot onto another swaps them. False if a slot would leave the grid.
bool moveSlots(Wing& wing, Cells cells, int rows, int cols);

/// Moves every slot. False if one would leave the grid.
bool shiftWing(Wing& wing, int rows, int cols);

enum class Symmetry : std::uint8_t { MirrorSides, MirrorFrontToBack, RotateLeft, RotateRight };

void transformWing(Wing& wing, Symmetry symmetry);
void clearCells(Wing& wing, Cells cells);
void setTightness(Wing& wing, Cells cells, Tightness tightness);

/// Only a named ship can be admiral, and it relieves the wing's previous one.
void setAdmiral(Wing& wing, Cell cell, bool isAdmiral);

void removeFromWings(Design& design, const ShipId& ship);

} // namespace echelon
