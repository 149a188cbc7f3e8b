#pragma once

#include "core/model/scenario_limits.h"

namespace echelon {

/// Brings every figure and list within what a design file allows, and returns the figures that were not.
std::vector<ImpossibleFigure> bringWithinLimits(ShipSpec& ship);

} // namespace echelon
