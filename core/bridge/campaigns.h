#pragma once

#include "core/catalog/install.h"
#include "core/saves/campaign_state.h"

// The campaigns of an install, by their saves and the bridge's report. These read saves, so call them off the
// UI thread. What cannot be read is passed over, since the bridge checks again in the game.
namespace echelon {

/// The latest that is known of each campaign.
std::vector<CampaignState> findCampaigns(const GameInstall& install, const LoadProgress& progress = {});

struct CampaignSearch {
    std::optional<CampaignState> found; ///< The latest that is known of it.
    bool hasMetOthers = false;
};

/// Whether to read the saves of characters with other names too.
enum class SearchDepth : std::uint8_t { SameName, AllSaves };

CampaignSearch findCampaign(const GameInstall& install, const Campaign& campaign,
                            const LoadProgress& progress = {}, SearchDepth depth = SearchDepth::AllSaves);

/// True if the campaign's fleet has every ship that the design's wings and escorts name.
bool hasShipsOf(const CampaignState& state, const Design& design);

} // namespace echelon
