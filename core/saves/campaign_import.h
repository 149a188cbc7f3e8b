#pragma once

#include "core/catalog/install.h"
#include "core/io/design_file.h"
#include "core/saves/campaign_state.h"

namespace echelon {

/// Whole ships, as the game's stock variants and the fleet's officers make them. A hull that the catalog
/// lacks gives a stand-in.
std::vector<ShipSpec> shipsOf(const SavedFleet& fleet, const Catalog& catalog);

/// The campaign's fleet with a roster, and its wings and escorts, with the install's spacing. Debris that
/// breaks a rule is kept, for checkRules() to flag; empty cells, escort slots and groups are dropped.
LoadedDesign importCampaign(const CampaignState& state, const Catalog& catalog, const GameInstall& install);

} // namespace echelon
