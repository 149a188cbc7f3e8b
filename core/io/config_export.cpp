#include "core/io/config_export.h"

#include "core/io/files.h"
#include "core/io/json_writer.h"
#include "core/io/loose_json.h"
#include "core/model/rules.h"
#include "core/text/breach_text.h"

#include <QDir>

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

JsonOut modConfig(const Design& design)
{
    return {{"activeWing", design.activeWing},
            {"wings", jsonList(design.wings, modWing)},
            {"escortGroups", jsonList(design.escortGroups, modEscortGroup)}};
}

/// The folder may be a real game's, whose other settings must survive.
JsonOut lunaSettings(Spacing spacing, const QString& path)
{
    JsonOut settings = JsonOut::object();
    if (QFileInfo(path).size() > 0)
        settings = parseLooseJson(Files::readText(path), JsonDialect::Game, path);
    if (!settings.is_object())
        throw FileError({.file = path, .cause = Files::tr("is not a LunaLib settings file")});
    settings["formation_col_spacing"] = spacing.column;
    settings["formation_row_spacing"] = spacing.row;
    settings.emplace("formation_enabled", true);
    return settings;
}

} // namespace

QStringList exportConfig(const Design& design, const QString& folder)
{
    if (const auto breaches = checkRules(design); hasErrors(breaches)) {
        throw FileError({.place = BreachText::place(breaches.front()),
                         .cause = BreachText::cause(design, breaches.front())});
    }

    const QDir root(folder);
    const QString configPath = root.filePath(QStringLiteral("saves/common/echelon/config.json.data"));
    const QString settingsPath =
        root.filePath(QStringLiteral("saves/common/LunaSettings/deep_formations.json.data"));
    const JsonOut settings = lunaSettings(design.spacing, settingsPath);
    Files::makeFolderFor(configPath);
    Files::makeFolderFor(settingsPath);
    // The character set in which the game reads these is not known.
    Files::write(configPath, jsonBytes(modConfig(design), JsonCharset::Ascii));
    Files::write(settingsPath, jsonBytes(settings, JsonCharset::Ascii));
    return {configPath, settingsPath};
}

} // namespace echelon
