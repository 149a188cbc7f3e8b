#include "core/bridge/bridge.h"

#include "core/base/find.h"
#include "core/bridge/bridge_status.h"
#include "core/bridge/config_export.h"
#include "core/catalog/mod_list.h"
#include "core/model/assignments.h"
#include "core/saves/luna_settings.h"
#include "core/saves/saves.h"

#include <QDir>
#include <QUuid>

namespace echelon {
namespace {

/// The rule that the bridge applies too, when the file reaches it.
bool namedShipsAreFrom(const Design& design, const CampaignState& state)
{
    if (!design.campaign.playerId.empty())
        return design.campaign.playerId == state.campaign.playerId;
    return std::ranges::all_of(assignments(design), [&](const auto& named) {
        return findBy(state.members, &FleetMember::id, named.first) != nullptr;
    });
}

void requireOwnCampaign(const Design& design, const GameInstall& install, const LoadProgress& progress)
{
    // What cannot be read says nothing either way, and the bridge has the last word.
    Warnings ignored;
    BridgeStatus status;
    orWarn(ignored, [&] { status = readBridgeStatus(install); });
    const std::vector<SaveInfo> saves = listSaves(install).saves;

    if (status.live && namedShipsAreFrom(design, *status.live))
        return;
    if (status.live && (saves.empty() || status.reported >= saves.front().saved)) {
        throw FileError(
            {.file = install.saves,
             .cause = Bridge::tr("the design names ships that are not from the campaign last "
                                 "played; load their campaign, or map the design onto this fleet")});
    }
    bool hasOtherCampaign = false;
    for (const SaveInfo& save : saves) {
        std::optional<CampaignState> state;
        orWarn(ignored, [&] { state = readSave(save.folder, progress); });
        if (state && namedShipsAreFrom(design, *state))
            return;
        hasOtherCampaign |= state.has_value();
    }
    if (hasOtherCampaign) {
        throw FileError({.file = install.saves,
                         .cause = Bridge::tr("the design names ships that are from no campaign saved here; "
                                             "map it onto your own fleet, or use class slots")});
    }
}

QStringList stepsLeftAfter(const ExportedFiles& exported, const GameInstall& install)
{
    Warnings ignored;
    QStringList enabled;
    orWarn(ignored, [&] { enabled = enabledModIds(install); });

    QStringList steps;
    if (!enabled.contains(u"deep_formations"))
        steps << Bridge::tr("Install Deep Battle Formations, and enable it in the game's launcher.");
    if (!enabled.contains(BridgePaths::modId))
        steps << Bridge::tr(
            "Enable Echelon Bridge in the game's launcher, and start the game afresh. This is needed once.");
    else if (exported.bridgeChanged)
        steps << Bridge::tr("Restart the game, so that it loads the new bridge.");
    if (exported.spacingChanged)
        steps << Bridge::tr("Restart the game for the new spacing, which holds for all your campaigns.");
    if (!LunaSettings(install).formationsAreOn())
        steps << Bridge::tr("Turn formations on in the mod's LunaLib settings.");
    return steps;
}

} // namespace

SendReceipt Bridge::send(const Design& design, const GameInstall& install, const LoadProgress& progress)
{
    if (!assignments(design).empty())
        requireOwnCampaign(design, install, progress);
    // New each time, so that sending the same design again undoes edits made in the game.
    const QString revision = QUuid::createUuid().toString(QUuid::WithoutBraces);
    const ExportedFiles exported = exportRevision(design, install, revision);
    return {exported.paths, stepsLeftAfter(exported, install)};
}

bool Bridge::isInstalled(const GameInstall& install)
{
    return QFileInfo::exists(BridgePaths(install).modInfo);
}

void Bridge::remove(const GameInstall& install)
{
    const BridgePaths paths(install);
    // The mod's description goes first: without its script it would stop the game from starting.
    for (const QString& path :
         {paths.modInfo, paths.script, paths.config, BridgePaths::backupOf(paths.config), paths.status}) {
        QFile file(path);
        if (file.exists() && !file.remove())
            throw FileError({.file = path, .cause = tr("cannot be removed: %1").arg(file.errorString())});
    }
    // Each of these stays if anything else is in it.
    const QString scripts = QFileInfo(paths.script).path();
    for (const QString& folder : {scripts, QFileInfo(scripts).path(), QFileInfo(paths.modInfo).path(),
                                  QFileInfo(paths.config).path()})
        QDir().rmdir(folder);
}

} // namespace echelon
