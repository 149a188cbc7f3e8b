#pragma once

#include "core/catalog/install.h"

namespace echelon {

/// Where Echelon's files lie in an install.
struct BridgePaths {
    explicit BridgePaths(const GameInstall& install)
        : modInfo(install.mods + u'/' + modId + u'/' + modInfoName)
        , script(install.mods + u'/' + modId + u'/' + scriptName)
        , config(install.commonFile(QStringLiteral("echelon/config.json")))
        , history(install.commonFile(QStringLiteral("echelon/sent.json")))
        , status(install.commonFile(QStringLiteral("echelon/status.json")))
        , receipt(install.commonFile(QStringLiteral("echelon/receipt.json")))
    {
    }

    static constexpr QLatin1StringView modId{"echelon_bridge"};
    static constexpr QLatin1StringView modInfoName{"mod_info.json"};
    static constexpr QLatin1StringView scriptName{"data/scripts/EchelonBridge.java"};

    QString modInfo;
    QString script;
    QString config;  ///< The last send. Echelon writes it, and the bridge reads it.
    QString history; ///< Echelon's own note of what each design has sent.
    QString status;  ///< The bridge's report on the campaign that is loaded.
    QString receipt; ///< The bridge's note of the last send that it applied or refused.

    static QString backupOf(const QString& path) { return path + QStringLiteral(".bak"); }
};

} // namespace echelon
