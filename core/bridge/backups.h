#pragma once

#include "core/catalog/install.h"
#include "core/model/design.h"

#include <QDateTime>

namespace echelon {

/// What a campaign had just before the bridge replaced it.
struct GameBackup {
    QDateTime replaced;
    Formations formations;
};

/// Newest first. Damaged files are passed over.
std::vector<GameBackup> listBackups(const GameInstall& install, const std::string& playerId);

} // namespace echelon
