#pragma once

#include "core/catalog/install.h"
#include "core/saves/campaign_state.h"

#include <QStringList>

namespace echelon {

struct SendOptions {
    QString sender;       ///< Which design this is: see senderOfFile(). Empty if it cannot be told again.
    bool replace = false; ///< Even what the design has not seen.
};

struct SendReceipt {
    QStringList files;
    QStringList stepsLeft; ///< What the player must still do, as sentences. Often nothing.
};

/// The game holds something that the design has not seen.
class SendConflict : public FileError {
public:
    SendConflict(FileMessage message, std::optional<CampaignState> state, Formations formations)
        : FileError(std::move(message))
        , campaign(std::move(state))
        , inGame(std::move(formations))
    {
    }

    std::optional<CampaignState>
        campaign; ///< None if it has no save yet, and only the spacing is in the way.
    Formations inGame;
};

/// It is not clear which of the install's campaigns the design is for.
class CampaignNeeded : public FileError {
public:
    using FileError::FileError;
};

/// The companion mod that carries a design into the running game. Failures are FileErrors, and leave every
/// file as it was.
class Bridge {
    Q_DECLARE_TR_FUNCTIONS(Bridge)

public:
    /// Installs the bridge and sends the design to its campaign, or to the only one that it fits. It may read
    /// saves, so call it off the UI thread.
    static SendReceipt send(const Design& design, const GameInstall& install, const SendOptions& options = {},
                            const LoadProgress& progress = {});
    /// The same, if the folder is a game's. Any other gets the files laid out as in a game's, and then the
    /// same design gives the same bytes.
    static SendReceipt exportTo(const Design& design, const QString& folder, const SendOptions& options = {});

    /// Takes back a send to this campaign that has not been applied, and the spacing that it set.
    static void withdraw(const GameInstall& install, const std::string& playerId);
    /// The first bridge applied a config to each save that lacked it. This sets such a config aside, unless
    /// it is still on its way to one campaign, and returns true if any campaign could have got it.
    static bool withdrawUncheckedConfig(const GameInstall& install);
    /// A design that is saved under a new name has still seen what it sent.
    static void renameSender(const GameInstall& install, const std::string& playerId, const QString& from,
                             const QString& to);

    static bool isInstalled(const GameInstall& install);
    /// In the game's launcher.
    static bool isEnabled(const GameInstall& install);
    /// Deletes Echelon's own files, but for the backups. Wings that were sent stay in the campaign.
    static void remove(const GameInstall& install);
};

} // namespace echelon
