#pragma once

#include "core/catalog/catalog.h"
#include "core/model/design.h"

// Fleets from the game's own data, which lies beside the checkout or is absent.
namespace echelon::test {

bool hasRealGame();
const Catalog& realCatalog();

/// The campaign's fleet in its layout: a line, a ring and a column.
Design realCampaign(const QString& save);
/// The early-game, the late-game and the high-tech fleet.
std::vector<Design> realCampaigns();
std::vector<ShipSpec> realFactionFleet(const std::string& faction, int dp, std::uint64_t seed = 1);

} // namespace echelon::test
