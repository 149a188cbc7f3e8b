#pragma once

#include "core/catalog/install.h"
#include "core/saves/campaign_state.h"

#include <QDateTime>

namespace echelon {

/// What has become of the design that was sent last.
enum class Delivery : std::uint8_t { NothingSent, Waiting, Applied, Refused };

/// The bridge's latest word from the game, which may have been closed since.
struct BridgeStatus {
    Delivery delivery = Delivery::NothingSent;
    QString refusal;                   ///< The bridge's reason, if it refused.
    std::optional<CampaignState> live; ///< For importCampaign(). None until the bridge has run.
    QDateTime reported;
    bool isEditedInGame = false; ///< The wings or escorts are no longer those that were applied.
};

/// Cheap enough to poll. Throws a FileError if the report is damaged, or caught half written.
BridgeStatus readBridgeStatus(const GameInstall& install);

} // namespace echelon
