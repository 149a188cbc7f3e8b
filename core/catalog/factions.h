#pragma once

#include "core/catalog/catalog.h"

#include <cstdint>

namespace echelon {

constexpr int maxFactionFleetDp = 5000;

/// A fleet of the faction's stock variants, mixed as its doctrine says, the strongest ship first. It comes as
/// near to `dp` as its ships allow, and exceeds it only if the cheapest does. `faction` is one of the
/// catalog's.
std::vector<ShipSpec> factionFleet(const Catalog& catalog, const Faction& faction, int dp,
                                   std::uint64_t seed);

/// As many copies as `dp` pays for, and at least one.
std::vector<ShipSpec> variantFleet(const Catalog& catalog, const StockVariant& variant, double dp);

} // namespace echelon
