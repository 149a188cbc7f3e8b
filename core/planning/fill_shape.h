#pragma once

#include "core/model/design.h"
#include "core/planning/shapes.h"

#include <span>

namespace echelon {

/// The warships of the roster that are free to take a slot: all but the flagship and the escort groups.
std::vector<ShipId> shipsForWings(const Design& design);

/// Lays the wing out afresh with these ships, by their roles, and as a fold of another wing that holds them.
/// One that is in the wing keeps its tightness and rank, and one in an escort group leaves it. If the grid
/// cannot hold them all, those with the least DP are left out. With no ships, nothing changes.
void fillShape(Design& design, WingIndex wing, Shape shape, std::span<const ShipId> ships);

/// The same with the wing's own slots, class slots among them.
void reshapeWing(Design& design, WingIndex wing, Shape shape);

} // namespace echelon
