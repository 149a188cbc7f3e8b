#pragma once

#include "core/world/orders.h"
#include "core/world/world.h"

namespace echelon {

/// Fires for one step at the ship's target, if it is in range. That costs flux and missiles, which
/// drive the escorts' cycles, but does no damage.
void spar(Ship& ship, const Orders& orders, const World& world);

} // namespace echelon
