#pragma once

#include "core/catalog/install.h"
#include "core/model/design.h"

#include <QStringList>

namespace echelon {

/// Where Echelon's files lie in an install.
struct BridgePaths {
    explicit BridgePaths(const GameInstall& install);

    static constexpr QLatin1StringView modId{"echelon_bridge"};

    QString modInfo;
    QString script;
    QString config; ///< Echelon writes it, and the bridge reads it.
    QString status; ///< The other way round.

    static QString backupOf(const QString& path) { return path + QStringLiteral(".bak"); }
};

/// Writes the mod's config, LunaLib's spacing and the bridge mod under `folder`, laid out as in a game
/// folder, and returns their paths. The same design gives the same bytes. Throws a FileError, with nothing
/// written, if the design has errors.
QStringList exportConfig(const Design& design, const QString& folder);

struct ExportedFiles {
    QStringList paths;
    bool bridgeChanged = false;
    bool spacingChanged = false;
};

/// The same, into an install. The bridge applies each `revision` once to a campaign.
ExportedFiles exportRevision(const Design& design, const GameInstall& install, const QString& revision);

} // namespace echelon
