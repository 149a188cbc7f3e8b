#include "core/saves/live_figures.h"

#include "core/model/ship_limits.h"

namespace echelon {

void applyLiveFigures(ShipSpec& ship, const LiveFigures& live, const Catalog& catalog)
{
    const CatalogHull* hull = catalog.hull(ship.hull);
    ship.size = live.size;
    ship.figures = live.figures;
    ship.figures.mass = hull ? hull->figures.mass : medianFigures(live.size).mass;
    ship.standIn = false;
    bringWithinLimits(ship);
}

} // namespace echelon
