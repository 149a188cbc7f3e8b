#pragma once

#include "core/catalog/install.h"
#include "core/io/design_file.h"
#include "core/saves/campaign_state.h"

namespace echelon {

/// The campaign's fleet, wings and escorts, with the install's spacing. Debris that breaks a rule is kept,
/// for checkRules() to flag; empty cells, escort slots and groups are dropped.
LoadedDesign importCampaign(const CampaignState& state, const Catalog& catalog, const GameInstall& install);

} // namespace echelon
