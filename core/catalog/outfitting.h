#pragma once

#include "core/catalog/catalog.h"

namespace echelon {

/// A pattern for addShip(): the hull with its built-in parts and `fitting`, such as a stock variant's, and
/// with the figures that their hull mods give.
ShipSpec outfitShip(const Catalog& catalog, const CatalogHull& hull, const Fitting& fitting = {});

/// The same for a hull that the catalog lacks: a marked frigate with the median figures.
ShipSpec outfitStandIn(const Catalog& catalog, std::string_view hullId, const Fitting& fitting);

/// Within what a design file allows.
HullFigures clampedFigures(HullFigures figures);

} // namespace echelon
