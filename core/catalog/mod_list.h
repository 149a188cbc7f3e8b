#pragma once

#include "core/io/warnings.h"

namespace echelon {

struct GameInstall;

struct ModInfo {
    QString folder;
    QString id;
    QString name;
    QString version;
    QString author;
    QString sortKey;
    QStringList replacedPaths; ///< Taken from this mod alone, unmerged.
    bool isTotalConversion = false;
    bool isUtility = false;
};

/// Throws a FileError if the folder holds no sound mod_info.json.
ModInfo readModInfo(const QString& folder);

/// The ids that the launcher has ticked. Throws a FileError if their list is damaged.
QStringList enabledModIds(const GameInstall& install);

/// The mods that the game would load, in its order. What is left out is named in `warnings`.
std::vector<ModInfo> enabledMods(const GameInstall& install, Warnings& warnings);

/// `fault`, with the news that it costs the whole mod in `folder`.
FileMessage modSkipped(const QString& folder, FileMessage fault);

} // namespace echelon
