#pragma once

#include "core/catalog/install.h"

namespace echelon {

/// Where the player has said that the game is.
struct GameFolders {
    Q_DECLARE_TR_FUNCTIONS(GameFolders)

public:
    QString game;      ///< Empty: look in the usual places.
    GameInstall moved; ///< The folders that are not where the game's layout has them.

    static GameFolders remembered();
    void remember() const;

    /// Nothing if no folder is given and no game is found. Throws a FileError if one is wrong or missing.
    std::optional<GameInstall> install() const;
};

} // namespace echelon
