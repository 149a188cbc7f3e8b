#pragma once

#include "core/catalog/catalog.h"

namespace echelon {

/// What only the running game knows of a ship: skills and every hull mod are counted in.
struct LiveFigures {
    HullSize size = HullSize::Frigate;
    HullFigures figures; ///< The game's scripts cannot see the mass.
};

/// Puts the running game's figures in place of those that were worked out from its files.
void applyLiveFigures(ShipSpec& ship, const LiveFigures& live, const Catalog& catalog);

} // namespace echelon
