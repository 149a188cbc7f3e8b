#pragma once

#include "core/model/design.h"

#include <QString>

namespace echelon {

/// Hulls of Echelon's own, smallest first, as patterns for addShip().
const std::vector<ShipSpec>& builtInHulls();

/// The design that the editor first opens.
Design exampleDesign();

} // namespace echelon
