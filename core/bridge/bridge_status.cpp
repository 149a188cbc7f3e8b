#include "core/bridge/bridge_status.h"

#include "core/bridge/config_export.h"
#include "core/catalog/game_json.h"
#include "core/io/ship_reader.h"
#include "core/io/utf8.h"
#include "core/saves/mod_config.h"

#include <QFileInfo>

#include <nlohmann/json.hpp>

namespace echelon {
namespace {

FleetMember readLiveMember(const JsonValue& value)
{
    JsonObject ship = value.object();
    LiveFigures live{.size = fromKey<HullSize>(ship.text("size")).value_or(HullSize::Frigate)};
    for (const Figure figure : allOf<Figure>())
        live.figures.*figureFields[figure].member = ship.number(keyOf(figure), anyNumber, 0);

    FleetMember member{.id = ship.at("id").text(),
                       .name = ship.text("name"),
                       .flagship = ship.flag("flagship"),
                       .hullId = ship.text("hull"),
                       .fitting = {.wings = ship.list("wings", maxShips, std::mem_fn(&JsonValue::text))},
                       .live = live};
    for (const auto& [slot, weapon] : ship.at("weapons").object().members())
        member.fitting.weapons[slot] = weapon.text();
    return member;
}

struct SentConfig {
    std::string revision; ///< Empty if nothing was sent.
    Design formations;
};

SentConfig readSentConfig(const QString& path)
{
    if (!QFileInfo::exists(path))
        return {};
    JsonFile file(readGameJson(path), path);
    return {file.root().object().text("revision"), readModConfig(file.root())};
}

bool haveSameSlots(Design one, Design other)
{
    dropEmptyDebris(one);
    dropEmptyDebris(other);
    return one.wings == other.wings && one.escortGroups == other.escortGroups;
}

} // namespace

BridgeStatus readBridgeStatus(const GameInstall& install)
{
    const BridgePaths paths(install);
    const auto [sent, sentFormations] = readSentConfig(paths.config);
    BridgeStatus status{.delivery = sent.empty() ? Delivery::NothingSent : Delivery::Waiting};
    const QFileInfo info(paths.status);
    if (!info.exists())
        return status;

    JsonFile file(readGameJson(paths.status), paths.status);
    JsonObject report = file.root().object();
    status.reported = info.lastModified();
    status.live = {.file = paths.status,
                   .campaign = {.playerId = report.text("playerId")},
                   .members = report.list("fleet", maxShips, readLiveMember),
                   .formations = readModConfig(report.at("config"))};
    if (sent.empty())
        return status;
    if (report.text("applied") == sent) {
        status.delivery = Delivery::Applied;
        status.isEditedInGame = !haveSameSlots(sentFormations, status.live->formations);
    } else if (report.text("refused") == sent) {
        status.delivery = Delivery::Refused;
        status.refusal = toQString(report.text("refusal"));
    }
    return status;
}

} // namespace echelon
