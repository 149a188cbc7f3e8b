#include "core/bridge/campaigns.h"

#include "core/base/find.h"
#include "core/bridge/bridge_status.h"
#include "core/io/utf8.h"
#include "core/model/assignments.h"
#include "core/saves/saves.h"

#include <QFileInfo>

namespace echelon {
namespace {

BridgeStatus statusIfReadable(const GameInstall& install)
{
    Warnings ignored;
    BridgeStatus status;
    orWarn(ignored, [&] { status = readBridgeStatus(install); });
    return status;
}

std::optional<CampaignState> saveIfReadable(const SaveInfo& save, const LoadProgress& progress)
{
    Warnings ignored;
    std::optional<CampaignState> state;
    orWarn(ignored, [&] { state = readSave(save.folder, progress); });
    return state;
}

/// By the files' own times, which come from one clock.
bool isOlderThanReport(const SaveInfo& save, const BridgeStatus& status)
{
    return QFileInfo(campaignFileOf(save.folder)).lastModified() <= status.reported;
}

} // namespace

std::vector<CampaignState> findCampaigns(const GameInstall& install, const LoadProgress& progress)
{
    const BridgeStatus status = statusIfReadable(install);
    std::vector<CampaignState> campaigns;
    const auto add = [&](const CampaignState& state) {
        const auto isSame = [&](const CampaignState& known) {
            return known.campaign.playerId == state.campaign.playerId;
        };
        if (!state.campaign.playerId.empty() && !findIf(campaigns, isSame))
            campaigns.push_back(state);
    };
    for (const SaveInfo& save : listSaves(install).saves) {
        if (const auto state = saveIfReadable(save, progress)) {
            const bool isReported = status.live && status.live->campaign.playerId == state->campaign.playerId;
            add(isReported && isOlderThanReport(save, status) ? *status.live : *state);
        }
    }
    if (status.live)
        add(*status.live);
    return campaigns;
}

CampaignSearch findCampaign(const GameInstall& install, const Campaign& campaign,
                            const LoadProgress& progress, SearchDepth depth)
{
    const BridgeStatus status = statusIfReadable(install);
    const bool isReported = status.live && status.live->campaign.playerId == campaign.playerId;
    CampaignSearch search{isReported ? status.live : std::nullopt, status.live && !isReported};

    // The character's name is quick to read, and nearly always leads straight to the right save.
    std::vector<SaveInfo> saves = listSaves(install).saves;
    const auto others = std::stable_partition(saves.begin(), saves.end(), [&](const SaveInfo& save) {
        return save.characterName == toQString(campaign.playerName);
    });
    if (depth == SearchDepth::SameName && !campaign.playerName.empty())
        saves.erase(others, saves.end());
    for (const SaveInfo& save : saves) {
        if (isReported && isOlderThanReport(save, status))
            continue;
        std::optional<CampaignState> state = saveIfReadable(save, progress);
        if (state && state->campaign.playerId == campaign.playerId)
            return {std::move(state), search.hasMetOthers};
        search.hasMetOthers |= state.has_value();
    }
    return search;
}

bool hasShipsOf(const CampaignState& state, const Design& design)
{
    return std::ranges::all_of(assignments(design), [&](const auto& named) {
        return findBy(state.members, &FleetMember::id, named.first) != nullptr;
    });
}

} // namespace echelon
