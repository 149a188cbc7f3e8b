#pragma once

#include "core/catalog/catalog.h"

namespace echelon {

class GameData;
class SpecReader;

/// Adds the factions that can field a fleet, once the catalog has its hulls and variants.
void loadFactions(Catalog& catalog, GameData& data, SpecReader& reader);

} // namespace echelon
