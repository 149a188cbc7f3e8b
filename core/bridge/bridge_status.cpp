#include "core/bridge/bridge_status.h"

#include "core/bridge/bridge_paths.h"
#include "core/bridge/live_fleet.h"
#include "core/catalog/game_json.h"
#include "core/io/json_reader.h"
#include "core/io/utf8.h"
#include "core/saves/mod_config.h"

#include <QFileInfo>

#include <nlohmann/json.hpp>

namespace echelon {
namespace {

/// The bridge quotes a revision.
bool namesRevision(const nlohmann::json& json, const char* key, const SentConfig& sent)
{
    return json.value(key, nlohmann::json()) == std::to_string(sent.revision);
}

} // namespace

bool wasApplied(const SentConfig& sent, const GameInstall& install)
{
    Warnings ignored;
    bool isApplied = false;
    orWarn(ignored,
           [&] { isApplied = namesRevision(readGameJson(BridgePaths(install).receipt), "applied", sent); });
    return isApplied;
}

BridgeStatus readBridgeStatus(const GameInstall& install)
{
    const QString path = BridgePaths(install).status;
    BridgeStatus status{.sent = readSentConfig(install)};
    if (status.sent)
        status.delivery = wasApplied(*status.sent, install) ? Delivery::Applied : Delivery::Waiting;
    const QFileInfo info(path);
    if (!info.exists())
        return status;

    const nlohmann::json json = readGameJson(path);
    JsonFile file(json, path);
    JsonObject report = file.root().object();
    status.reported = info.lastModified();
    CampaignState live{
        .file = path,
        .campaign = {.playerId = report.text("playerId"), .playerName = report.text("playerName")}};
    live.formations = readModConfig(report.at("config"));
    readLiveFleet(report, live);
    status.live = std::move(live);
    if (!status.sent)
        return status;
    if (namesRevision(json, "applied", *status.sent)) {
        status.delivery = Delivery::Applied;
    } else if (namesRevision(json, "offered", *status.sent)) {
        status.delivery = Delivery::Reloaded;
    } else if (namesRevision(json, "refused", *status.sent)) {
        status.delivery = Delivery::Refused;
        status.refusal = toQString(report.text("refusal"));
    }
    return status;
}

} // namespace echelon
