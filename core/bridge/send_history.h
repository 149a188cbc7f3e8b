#pragma once

#include "core/bridge/fingerprint.h"
#include "core/catalog/install.h"

namespace echelon {

/// What one design has sent to its campaign. A design has seen what it put there itself, but a send neither
/// rewrites the design's file nor can be undone, so this is kept in the game's folder.
struct SendRecord {
    std::string playerId;
    QString sender;            ///< Which design: see senderOfFile().
    std::int64_t revision = 0; ///< Of its last send.
    Spacing spacing;           ///< That it last sent.
    Spacing spacingSeen;       ///< That its `lastSeen` held at the time.
    /// What it sent and what the player let it replace, newest first. A save may still hold any of them.
    std::vector<Fingerprint> fingerprints;

    void addFingerprint(const Fingerprint& fingerprint);
};

class SendHistory {
public:
    /// A missing or damaged file gives an empty history, which costs the player only a question.
    explicit SendHistory(const GameInstall& install);

    const SendRecord* find(const std::string& playerId, const QString& sender) const;
    /// Takes the place of that design's earlier record.
    void put(SendRecord record);
    QByteArray bytes() const;

private:
    std::vector<SendRecord> m_records; ///< Newest first.
};

/// The same for every path that leads to the file.
QString senderOfFile(const QString& path);

/// The states of its campaign that a design may replace without asking. `record` may be null.
std::vector<Fingerprint> fingerprintsSeenBy(const Design& design, const SendRecord* record);
/// The spacing that it takes the game to have.
Spacing spacingSeenBy(const Design& design, const SendRecord* record);

} // namespace echelon
