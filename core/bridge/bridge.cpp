#include "core/bridge/bridge.h"

#include "core/bridge/bridge_paths.h"
#include "core/bridge/bridge_status.h"
#include "core/bridge/send_history.h"
#include "core/bridge/send_lock.h"
#include "core/catalog/game_json.h"
#include "core/io/files.h"
#include "core/saves/luna_settings.h"

#include <QDir>

#include <nlohmann/json.hpp>

namespace echelon {
namespace {

void removeBridgeFile(const QString& path)
{
    QFile file(path);
    if (file.exists() && !file.remove())
        throw FileError({.file = path, .cause = Bridge::tr("cannot be removed: %1").arg(file.errorString())});
}

void setConfigAside(const QString& path)
{
    removeBridgeFile(BridgePaths::backupOf(path));
    QFile file(path);
    if (!file.rename(BridgePaths::backupOf(path)))
        throw FileError({.file = path, .cause = Bridge::tr("cannot be removed: %1").arg(file.errorString())});
}

/// Null if the file or the key is missing.
nlohmann::json valueInFile(const QString& path, const char* key)
{
    Warnings ignored;
    nlohmann::json value;
    orWarn(ignored, [&] { value = readGameJson(path).value(key, nlohmann::json()); });
    return value;
}

} // namespace

void Bridge::withdraw(const GameInstall& install, const std::string& playerId)
{
    const SendLock lock(install);
    const std::optional<SentConfig> sent = readSentConfig(install);
    if (!sent || sent->playerId != playerId || wasApplied(*sent, install))
        return;
    const LunaSettings settings(install);
    if (sent->spacingBefore && settings.storedSpacing() == sent->design.spacing)
        Files::write(LunaSettings::pathIn(install), settings.withSpacing(*sent->spacingBefore));
    setConfigAside(BridgePaths(install).config);
}

bool Bridge::withdrawUncheckedConfig(const GameInstall& install)
{
    const BridgePaths paths(install);
    if (!valueInFile(paths.config, "revision").is_string())
        return false;
    const SendLock lock(install);
    const nlohmann::json revision = valueInFile(paths.config, "revision");
    const bool isForAny = valueInFile(paths.config, "playerId").is_null();
    if (!revision.is_string() || (!isForAny && valueInFile(paths.status, "applied") != revision))
        return false;
    setConfigAside(paths.config);
    return isForAny;
}

void Bridge::renameSender(const GameInstall& install, const std::string& playerId, const QString& from,
                          const QString& to)
{
    if (!SendHistory(install).find(playerId, from))
        return;
    const SendLock lock(install);
    SendHistory history(install);
    if (const SendRecord* old = history.find(playerId, from)) {
        SendRecord record = *old;
        record.sender = to;
        history.put(std::move(record));
        Files::write(BridgePaths(install).history, history.bytes());
    }
}

bool Bridge::isInstalled(const GameInstall& install)
{
    return QFileInfo::exists(BridgePaths(install).modInfo);
}

bool Bridge::isEnabled(const GameInstall& install)
{
    Warnings ignored;
    QStringList enabled;
    orWarn(ignored, [&] { enabled = enabledModIds(install); });
    return enabled.contains(BridgePaths::modId);
}

void Bridge::remove(const GameInstall& install)
{
    if (const std::optional<SentConfig> sent = readSentConfig(install))
        withdraw(install, sent->playerId);
    const SendLock lock(install);
    const BridgePaths paths(install);
    // The mod's description goes first: without its script it would stop the game from starting.
    for (const QString& path :
         {paths.modInfo, paths.script, paths.config, BridgePaths::backupOf(paths.config), paths.history,
          paths.status, paths.receipt})
        removeBridgeFile(path);
    // Each of these stays if anything else is in it.
    const QString scripts = QFileInfo(paths.script).path();
    for (const QString& folder : {scripts, QFileInfo(scripts).path(), QFileInfo(paths.modInfo).path(),
                                  QFileInfo(paths.config).path()})
        QDir().rmdir(folder);
}

} // namespace echelon
