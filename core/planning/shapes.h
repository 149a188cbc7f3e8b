#pragma once

#include "core/model/design.h"

namespace echelon {

enum class Shape : std::uint8_t { Line, Wall, Wedge, Echelon, Column, Box, Ring, Crescent };

constexpr auto enumKeys(Shape /*tag*/)
{
    return keyList("line", "wall", "wedge", "echelon", "column", "box", "ring", "crescent");
}

/// The first `count` cells of the shape, from its heart outward. A shape thickens when it runs out of
/// room, and leaves the centre to the commander.
std::vector<Cell> shapeCells(Shape shape, int count);

/// Lays the wing out afresh with every ship but the flagship and the escort groups, heaviest at the
/// heart. A ship already in the wing keeps its tightness and rank; the others get `tightness`.
void fillShape(Design& design, WingIndex wing, Shape shape, Tightness tightness);

} // namespace echelon
