#pragma once

#include "core/catalog/install.h"
#include "core/io/design_file.h"
#include "core/saves/campaign_state.h"

namespace echelon {

/// Whole ships. What the catalog lacks is named in `warnings`, as a fault of `file`.
std::vector<ShipSpec> shipsOfMembers(std::vector<FleetMember> members, const Skills& commanderSkills,
                                     const Catalog& catalog, const QString& file, Warnings& warnings);

/// The campaign's fleet with a roster, and its wings and escorts, with the install's spacing. Debris that
/// breaks a rule is kept, for checkRules() to flag; empty cells, escort slots and groups are dropped.
LoadedDesign importCampaign(const CampaignState& state, const Catalog& catalog, const GameInstall& install);

} // namespace echelon
