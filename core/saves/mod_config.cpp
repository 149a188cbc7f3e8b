#include "core/saves/mod_config.h"

#include "core/io/json_reader.h"
#include "core/io/json_writer.h"

namespace echelon {
namespace {

JsonOut modOccupant(const Occupant& occupant)
{
    JsonOut json = JsonOut::object();
    if (occupant.isNamed())
        json["shipId"] = occupant.shipId;
    else if (occupant.shipClass)
        json["shipClass"] = keyOf(*occupant.shipClass);
    return json;
}

JsonOut modWing(const Wing& wing)
{
    const Slot emptySlot;
    JsonOut grid = JsonOut::array();
    for (int row = 0; row < gridSize; ++row) {
        for (int col = 0; col < gridSize; ++col) {
            const Slot* filled = wing.slotAt({row, col});
            const Slot& slot = filled ? *filled : emptySlot;
            JsonOut& json = grid[row][col] = modOccupant(slot.occupant);
            json["tightness"] = static_cast<int>(slot.tightness) + 1;
            json["isAdmiral"] = slot.isAdmiral;
        }
    }
    return {{"grid", grid}};
}

JsonOut modEscortGroup(EscortGroup group)
{
    group.slots.resize(maxEscorts);
    const auto modSlot = [](const EscortSlot& slot) {
        JsonOut json = modOccupant(slot.occupant);
        json["role"] = keyOf(slot.role);
        return json;
    };
    return {{"principalId", group.principalId}, {"slots", jsonList(group.slots, modSlot)}};
}

Occupant readModOccupant(JsonObject& slot)
{
    return {slot.text("shipId"), fromKey<HullSize>(slot.text("shipClass"))};
}

Wing readModWing(const JsonValue& value)
{
    Wing wing;
    Cell cell;
    for (const JsonValue& row : value.object().items("grid", gridSize)) {
        for (const JsonValue& item : row.items(gridSize)) {
            JsonObject slot = item.object();
            wing.slots.push_back(
                {.cell = cell,
                 .occupant = readModOccupant(slot),
                 .tightness = tightnessOfLevel(slot.wholeNumber("tightness", -1000, 1000, 1)),
                 .isAdmiral = slot.flag("isAdmiral")});
            ++cell.col;
        }
        cell = {cell.row + 1, 0};
    }
    return wing;
}

EscortGroup readModEscortGroup(const JsonValue& value)
{
    const auto readSlot = [](const JsonValue& item) {
        JsonObject slot = item.object();
        return EscortSlot{.occupant = readModOccupant(slot), .role = slot.choice("role", EscortRole::Guard)};
    };
    JsonObject group = value.object();
    return {.principalId = group.text("principalId"), .slots = group.list("slots", maxShips, readSlot)};
}

} // namespace

JsonOut modConfigJson(const Design& design)
{
    return {{"activeWing", design.activeWing},
            {"wings", jsonList(design.wings, modWing)},
            {"escortGroups", jsonList(design.escortGroups, modEscortGroup)}};
}

Design readModConfig(const JsonValue& value)
{
    JsonObject config = value.object();
    Design design{.activeWing = config.wholeNumber("activeWing", 0, wingCount - 1, 0),
                  .escortGroups = config.list("escortGroups", maxShips, readModEscortGroup)};
    std::ranges::move(config.list("wings", wingCount, readModWing), design.wings.begin());
    return design;
}

void dropEmptyDebris(Design& design)
{
    const auto isVacant = [](const auto& slot) { return slot.occupant == Occupant(); };
    for (Wing& wing : design.wings)
        std::erase_if(wing.slots, isVacant);
    for (EscortGroup& group : design.escortGroups)
        std::erase_if(group.slots, isVacant);
    std::erase_if(design.escortGroups, [](const EscortGroup& group) { return group.slots.empty(); });
}

Formations formationsOf(const Design& design)
{
    Design kept;
    for (WingIndex wing = 0; wing < wingCount; ++wing) {
        for (const Slot& slot : design.wings[wing].slots)
            kept.wings[wing].slots.push_back({slot.cell, slot.occupant, slot.tightness, slot.isAdmiral});
    }
    for (const EscortGroup& group : design.escortGroups) {
        kept.escortGroups.push_back({.principalId = group.principalId});
        for (const EscortSlot& slot : group.slots)
            kept.escortGroups.back().slots.push_back({slot.occupant, slot.role});
    }
    dropEmptyDebris(kept);
    return {design.spacing, std::move(kept.wings), std::move(kept.escortGroups)};
}

void takeFormations(Design& design, const Formations& formations)
{
    design.spacing = formations.spacing;
    for (WingIndex wing = 0; wing < wingCount; ++wing) {
        std::vector<Slot> slots = formations.wings[wing].slots;
        for (Slot& slot : slots) {
            const Slot* old = design.wings[wing].slotAt(slot.cell);
            if (old && old->occupant == slot.occupant) {
                slot.isPinned = old->isPinned;
                slot.vacancy = old->vacancy;
                slot.unknownKeys = old->unknownKeys;
            }
        }
        design.wings[wing].slots = std::move(slots);
    }
    if (formationsOf(design).escortGroups != formations.escortGroups)
        design.escortGroups = formations.escortGroups;
}

Tightness tightnessOfLevel(int level)
{
    return static_cast<Tightness>(std::clamp(level, 1, 3) - 1);
}

} // namespace echelon
