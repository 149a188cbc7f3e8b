#pragma once

#include "core/catalog/catalog.h"

// What Echelon takes from .ship, .skin and .variant files, once they are merged. Faults are FileErrors.
namespace echelon {

class JsonObject;

/// Fills in what a .ship file says of the hull's size and built-in fitting.
void readShipFile(JsonObject& ship, CatalogHull& hull);

/// Fills in the outline and the sprite's centre, without which a hull still flies.
void readShipShape(JsonObject& ship, CatalogHull& hull);

/// Turns a copy of the base hull into the skin, but for its id and sprite.
void applySkinFile(JsonObject& skin, CatalogHull& hull);

StockVariant readVariantFile(JsonObject& variant);

} // namespace echelon
