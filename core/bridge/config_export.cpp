#include "core/bridge/config_export.h"

#include "core/io/files.h"
#include "core/io/json_writer.h"
#include "core/model/assignments.h"
#include "core/model/rules.h"
#include "core/saves/luna_settings.h"
#include "core/saves/mod_config.h"

#include <QCryptographicHash>
#include <QDir>

namespace echelon {
namespace {

constexpr QLatin1StringView bridgeInfoName("mod_info.json");
constexpr QLatin1StringView bridgeScriptName("data/scripts/EchelonBridge.java");

enum class Backup : std::uint8_t { None, Keep };

/// False if the file holds these bytes already.
bool updateFile(const QString& path, const QByteArray& bytes, Backup backup)
{
    if (QFileInfo::exists(path)) {
        const QByteArray old = Files::read(path);
        if (old == bytes)
            return false;
        if (backup == Backup::Keep)
            Files::write(BridgePaths::backupOf(path), old);
    }
    Files::write(path, bytes);
    return true;
}

bool installBridgeFile(const QString& path, QLatin1StringView name)
{
    return updateFile(path, Files::read(QStringLiteral(":/bridge/") + name), Backup::None);
}

QByteArray configBytes(const Design& design, const QString& revision)
{
    JsonOut config{{"revision", revision.toStdString()}};
    // A design of classes alone suits any campaign.
    if (!design.campaign.playerId.empty() && !assignments(design).empty())
        config["playerId"] = design.campaign.playerId;
    config.update(modConfigJson(design));
    // The character set in which the game reads it is not known.
    return jsonBytes(config, JsonCharset::Ascii);
}

} // namespace

BridgePaths::BridgePaths(const GameInstall& install)
    : modInfo(QDir(install.mods).filePath(modId + u'/' + bridgeInfoName))
    , script(QDir(install.mods).filePath(modId + u'/' + bridgeScriptName))
    , config(install.commonFile(QStringLiteral("echelon/config.json")))
    , status(install.commonFile(QStringLiteral("echelon/status.json")))
{
}

QStringList exportConfig(const Design& design, const QString& folder)
{
    const QByteArray digest = QCryptographicHash::hash(configBytes(design, {}), QCryptographicHash::Sha1);
    return exportRevision(design, GameInstall::laidOutIn(folder), QString::fromLatin1(digest.toHex())).paths;
}

ExportedFiles exportRevision(const Design& design, const GameInstall& install, const QString& revision)
{
    if (hasErrors(checkRules(design)))
        throw FileError({.cause = Files::tr("the design breaks a rule of the mod; mend its errors first")});
    if (install.mods.isEmpty() || install.saves.isEmpty())
        throw FileError({.cause = Files::tr("the game's mods and saves folders are not set")});

    const BridgePaths paths(install);
    const QString settingsPath = LunaSettings::pathIn(install);
    const LunaSettings settings(install);
    ExportedFiles exported{.paths = {paths.config, settingsPath, paths.modInfo, paths.script},
                           .spacingChanged = !settings.hasSpacing(design.spacing)};
    for (const QString& path : std::as_const(exported.paths))
        Files::makeFolderFor(path);

    // In an order that is harmless to break off: the game sees no mod before its script is there, and
    // no config before all the rest.
    exported.bridgeChanged = installBridgeFile(paths.script, bridgeScriptName);
    exported.bridgeChanged |= installBridgeFile(paths.modInfo, bridgeInfoName);
    updateFile(settingsPath, settings.withSpacing(design.spacing), Backup::Keep);
    updateFile(paths.config, configBytes(design, revision), Backup::Keep);
    return exported;
}

} // namespace echelon
