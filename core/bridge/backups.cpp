#include "core/bridge/backups.h"

#include "core/bridge/bridge_paths.h"
#include "core/bridge/sent_config.h"
#include "core/catalog/game_json.h"
#include "core/io/json_reader.h"
#include "core/io/warnings.h"
#include "core/saves/mod_config.h"

#include <QDir>

#include <nlohmann/json.hpp>

namespace echelon {

std::vector<GameBackup> listBackups(const GameInstall& install, const std::string& playerId)
{
    const QDir folder = QFileInfo(BridgePaths(install).config).dir();
    std::vector<GameBackup> backups;
    Warnings ignored;
    for (const QFileInfo& entry : folder.entryInfoList({QStringLiteral("backup-*.json.data")}, QDir::Files)) {
        orWarn(ignored, [&] {
            JsonFile file(readGameJson(entry.filePath()), entry.filePath());
            JsonObject backup = file.root().object();
            if (backup.text("playerId") != playerId)
                return;
            Design design = readModConfig(backup.at("config"));
            const Spacing spacing = readSpacing(backup.at("spacing"));
            design.spacing = {std::clamp(spacing.column, minSpacing, maxSpacing),
                              std::clamp(spacing.row, minSpacing, maxSpacing)};
            // The name holds the time, which copying the folder does not change.
            const qint64 milliseconds = entry.baseName().section(u'-', 1).toLongLong();
            backups.push_back({QDateTime::fromMSecsSinceEpoch(milliseconds), formationsOf(design)});
        });
    }
    std::ranges::stable_sort(backups, std::greater(), &GameBackup::replaced);
    return backups;
}

} // namespace echelon
