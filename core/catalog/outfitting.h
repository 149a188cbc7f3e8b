#pragma once

#include "core/catalog/catalog.h"
#include "core/catalog/crew.h"

namespace echelon {

/// A pattern for addShip(): the hull with its built-in parts and `fitting`, such as a stock variant's, and
/// with the figures that their hull mods and the crew give.
ShipSpec outfitShip(const Catalog& catalog, const CatalogHull& hull, const Fitting& fitting = {},
                    const Crew& crew = {});

/// The same for one of the catalog's variants.
ShipSpec outfitVariant(const Catalog& catalog, const StockVariant& variant);

/// The same for a hull that the catalog lacks: a marked frigate with the median figures.
ShipSpec outfitStandIn(const Catalog& catalog, std::string_view hullId, const Fitting& fitting,
                       const Crew& crew = {});

/// Counts a ship toward the totals that weaken its commander's skills.
void addToTotals(FleetCommand& command, const Catalog& catalog, const CatalogHull& hull,
                 const Fitting& fitting);

} // namespace echelon
