#pragma once

#include "core/catalog/install.h"
#include "core/io/warnings.h"

#include <QDateTime>

namespace echelon {

struct SaveInfo {
    QString folder;
    QString characterName;
    QString gameVersion;
    QDateTime saved;
};

struct SaveList {
    std::vector<SaveInfo> saves; ///< Newest first.
    Warnings warnings;           ///< Of saves whose descriptor is damaged.
};

/// Reads only the small descriptors, so it is quick.
SaveList listSaves(const GameInstall& install);

/// The campaign.xml or campaign.zip of `save`, which is a save's folder, its descriptor, or that file itself.
/// Throws a FileError if there is none.
QString campaignFileOf(const QString& save);

/// The folder that holds `save` among its siblings, and so the settings that it was played with.
QString savesFolderOf(const QString& save);

/// True if writing to `path` would damage `save`.
bool isPartOfSave(const QString& path, const QString& save);

} // namespace echelon
