#include "core/io/design_file.h"
#include "core/io/files.h"
#include "core/io/json_writer.h"
#include "core/io/loose_json.h"
#include "core/io/scenario_file.h"
#include "core/io/ship_reader.h"
#include "core/io/typed_copy.h"

namespace echelon {
namespace {

void addOccupant(JsonOut& json, const Occupant& occupant)
{
    if (occupant.isNamed())
        json["shipId"] = occupant.shipId;
    if (occupant.shipClass)
        json["shipClass"] = keyOf(*occupant.shipClass);
}

JsonOut slotJson(const Slot& slot)
{
    JsonOut json{{"row", slot.cell.row}, {"col", slot.cell.col}};
    addOccupant(json, slot.occupant);
    json["tightness"] = keyOf(slot.tightness);
    if (slot.isAdmiral)
        json["isAdmiral"] = true;
    if (slot.isPinned)
        json["isPinned"] = true;
    if (slot.vacancy)
        json["vacancy"] = {{"role", keyOf(slot.vacancy->role)}, {"hull", slot.vacancy->hull}};
    return withUnknownKeys(std::move(json), slot.unknownKeys);
}

JsonOut wingsJson(const std::array<Wing, wingCount>& wings)
{
    JsonOut list = JsonOut::array();
    for (WingIndex index = 0; index < wingCount; ++index) {
        const Wing& wing = wings[index];
        if (wing == Wing())
            continue;
        JsonOut json{{"number", index + 1}};
        if (!wing.name.empty())
            json["name"] = wing.name;
        json["slots"] = jsonList(wing.slots, slotJson);
        list.push_back(withUnknownKeys(std::move(json), wing.unknownKeys));
    }
    return list;
}

JsonOut escortSlotJson(const EscortSlot& slot)
{
    JsonOut json = JsonOut::object();
    addOccupant(json, slot.occupant);
    json["role"] = keyOf(slot.role);
    return withUnknownKeys(std::move(json), slot.unknownKeys);
}

JsonOut escortGroupJson(const EscortGroup& group)
{
    return withUnknownKeys(
        {{"principalId", group.principalId}, {"slots", jsonList(group.slots, escortSlotJson)}},
        group.unknownKeys);
}

JsonOut campaignJson(const Campaign& campaign)
{
    JsonOut json{{"playerId", campaign.playerId}, {"playerName", campaign.playerName}};
    if (const auto& seen = campaign.lastSeen) {
        json["lastSeen"] = {{"columnSpacing", seen->spacing.column},
                            {"rowSpacing", seen->spacing.row},
                            {"wings", wingsJson(seen->wings)},
                            {"escortGroups", jsonList(seen->escortGroups, escortGroupJson)}};
    }
    return withUnknownKeys(std::move(json), campaign.unknownKeys);
}

JsonOut fleetJson(const Design& design)
{
    const bool statesOrigins =
        design.hasRoster || std::ranges::any_of(design.fleet, [&](const ShipSpec& ship) {
            return ship.origin != impliedOrigin(design, ship.id);
        });
    return jsonList(design.fleet, [&](const ShipSpec& ship) {
        JsonOut json = shipJson(ship, design.hasRoster);
        if (statesOrigins)
            json["origin"] = keyOf(ship.origin);
        else
            json.erase("origin");
        return json;
    });
}

JsonOut designJson(const Design& design)
{
    // Taken apart, so that a new field stops the build until it is written.
    const auto& [spacing, activeWing, budget, hasRoster, fleet, wings, escortGroups, campaign, scenarios,
                 unknownKeys] = design;
    JsonOut json{{"format", "echelon"},
                 {"version", designFormatVersion},
                 {"columnSpacing", spacing.column},
                 {"rowSpacing", spacing.row},
                 {"activeWing", activeWing + 1},
                 {"budget", budget},
                 {"fleet", fleetJson(design)},
                 {"wings", wingsJson(wings)},
                 {"escortGroups", jsonList(escortGroups, escortGroupJson)}};
    if (!hasRoster && budget == defaultBudget)
        json.erase("budget");
    if (campaign != Campaign())
        json["campaign"] = campaignJson(campaign);
    if (!scenarios.empty())
        json["scenarios"] = jsonList(scenarios, scenarioJson);
    return withUnknownKeys(std::move(json), unknownKeys);
}

std::size_t valueCount(const JsonOut& json)
{
    std::size_t count = 1;
    if (json.is_structured()) {
        for (const JsonOut& inner : json)
            count += valueCount(inner);
    }
    return count;
}

} // namespace

QString saveDesign(const Design& design, const QString& path)
{
    const JsonOut json = designJson(design);
    // What is saved must open again.
    if (valueCount(json) > maxJsonValues)
        throw FileError(
            {.file = path, .cause = Files::tr("would be over the limit of %L1 values").arg(maxJsonValues)});
    QByteArray bytes = rowJsonBytes(json);
    // Indentation alone can carry a huge design past the limit.
    if (bytes.size() > maxFileSize)
        bytes = QByteArray::fromStdString(json.dump());
    if (bytes.size() > maxFileSize)
        throw FileError({.file = path,
                         .cause = Files::tr("would be over the limit of %1 MB").arg(maxFileSize / megabyte)});
    QString typedCopy = keepTypedCopy(path);
    Files::write(path, bytes);
    return typedCopy;
}

QByteArray slotsToJson(std::span<const Slot> slots)
{
    return jsonBytes({{"slots", jsonList(slots, slotJson)}});
}

} // namespace echelon
