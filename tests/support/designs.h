#pragma once

#include "core/model/design.h"

#include <random>

namespace echelon::test {

/// The flagship "flag", a cruiser, and then the frigates "a", "b", "c"… with the median figures.
Design fleetOf(int frigates);

Slot named(Cell cell, const ShipId& ship, Tightness tightness = Tightness::Defend);
Slot anyOf(Cell cell, HullSize size);
Slot admiral(Cell cell, const ShipId& ship);
EscortSlot escort(const ShipId& ship, EscortRole role = EscortRole::Guard);

/// Applies one of the model's edits, picked and aimed at random.
void editAtRandom(Design& design, std::mt19937& random);
Design randomDesign(unsigned seed, int edits);

} // namespace echelon::test
