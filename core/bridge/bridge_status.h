#pragma once

#include "core/bridge/sent_config.h"
#include "core/saves/campaign_state.h"

#include <QDateTime>

namespace echelon {

/// What has become of the last send.
enum class Delivery : std::uint8_t {
    NothingSent,
    Waiting,
    Applied,
    Refused,
    Reloaded, ///< It was applied, but the player has since loaded a save from before that.
};

/// The bridge's latest word from the game, which may have been closed since.
struct BridgeStatus {
    std::optional<SentConfig> sent;
    Delivery delivery = Delivery::NothingSent;
    QString refusal;                   ///< The bridge's reason, if it refused.
    std::optional<CampaignState> live; ///< For importCampaign(). None until the bridge has run.
    QDateTime reported;
};

/// Throws a FileError if the report is damaged, or caught half written.
BridgeStatus readBridgeStatus(const GameInstall& install);

/// True once the bridge has applied this send, whatever has been loaded since.
bool wasApplied(const SentConfig& sent, const GameInstall& install);

} // namespace echelon
