#pragma once

#include "core/bridge/fingerprint.h"
#include "core/catalog/install.h"

#include <nlohmann/json_fwd.hpp>

namespace echelon {

class JsonValue;

/// One send, as the bridge reads it. Everything that bears on it is in the one file.
struct SentConfig {
    /// Written as a number, which the first bridge refuses: it may still be running, and checks nothing.
    std::int64_t revision = 0;
    std::string playerId; ///< Empty: it goes to the first campaign without wings that has its ships.
    std::vector<Fingerprint> expected; ///< What it may replace, besides nothing.
    bool replacesAnything = false;
    std::optional<Spacing> spacingBefore; ///< Set if the send changed the game's spacing.
    Design design;                        ///< Only its spacing, wings, escorts and starting wing.

    QByteArray bytes() const;
};

/// None if nothing was sent, or the file is damaged or from the first release.
std::optional<SentConfig> readSentConfig(const GameInstall& install);

nlohmann::ordered_json spacingJson(Spacing spacing);
Spacing readSpacing(const JsonValue& value);
Fingerprint readFingerprint(const JsonValue& value);

} // namespace echelon
