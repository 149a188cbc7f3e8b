#include "core/bridge/send_history.h"

#include "core/base/find.h"
#include "core/bridge/bridge_paths.h"
#include "core/bridge/sent_config.h"
#include "core/io/json_reader.h"
#include "core/io/json_writer.h"
#include "core/io/utf8.h"
#include "core/io/warnings.h"

#include <QFileInfo>

namespace echelon {
namespace {

constexpr int mostSendRecords = 30;
constexpr int mostFingerprintsPerRecord = 8;

SendRecord readSendRecord(const JsonValue& value)
{
    JsonObject object = value.object();
    return {.playerId = object.text("playerId"),
            .sender = toQString(object.text("design")),
            .revision = static_cast<std::int64_t>(object.at("revision").number({0, 1e15})),
            .spacing = readSpacing(object.at("spacing")),
            .spacingSeen = readSpacing(object.at("spacingSeen")),
            .fingerprints = object.list("fingerprints", mostFingerprintsPerRecord, readFingerprint)};
}

JsonOut sendRecordJson(const SendRecord& record)
{
    return {{"playerId", record.playerId},
            {"design", record.sender.toStdString()},
            {"revision", record.revision},
            {"spacing", spacingJson(record.spacing)},
            {"spacingSeen", spacingJson(record.spacingSeen)},
            {"fingerprints", record.fingerprints}};
}

} // namespace

void SendRecord::addFingerprint(const Fingerprint& fingerprint)
{
    std::erase(fingerprints, fingerprint);
    fingerprints.insert(fingerprints.begin(), fingerprint);
    if (fingerprints.size() > mostFingerprintsPerRecord)
        fingerprints.pop_back();
}

SendHistory::SendHistory(const GameInstall& install)
{
    Warnings ignored;
    orWarn(ignored, [&] {
        JsonFile file(BridgePaths(install).history);
        m_records = file.root().object().list("sends", mostSendRecords, readSendRecord);
    });
}

const SendRecord* SendHistory::find(const std::string& playerId, const QString& sender) const
{
    return findIf(m_records, [&](const SendRecord& record) {
        return !sender.isEmpty() && record.sender == sender && record.playerId == playerId;
    });
}

void SendHistory::put(SendRecord record)
{
    std::erase_if(m_records, [&](const SendRecord& old) {
        return old.sender == record.sender && old.playerId == record.playerId;
    });
    m_records.insert(m_records.begin(), std::move(record));
    if (m_records.size() > mostSendRecords)
        m_records.pop_back();
}

QByteArray SendHistory::bytes() const
{
    return jsonBytes({{"sends", jsonList(m_records, sendRecordJson)}});
}

QString senderOfFile(const QString& path)
{
    // A pipe's name does not tell one design from the next.
    const QFileInfo file(path);
    if (!file.isFile())
        return {};
#ifdef Q_OS_WIN
    // Even a canonical path keeps the case that it was typed in.
    return file.canonicalFilePath().toLower();
#else
    return file.canonicalFilePath();
#endif
}

std::vector<Fingerprint> fingerprintsSeenBy(const Design& design, const SendRecord* record)
{
    std::vector<Fingerprint> fingerprints = record ? record->fingerprints : std::vector<Fingerprint>();
    const auto add = [&](Fingerprint fingerprint) {
        if (!fingerprint.empty() && !contains(fingerprints, fingerprint))
            fingerprints.push_back(std::move(fingerprint));
    };
    add(fingerprintOf(design));
    if (design.campaign.lastSeen)
        add(fingerprintOf(*design.campaign.lastSeen));
    return fingerprints;
}

Spacing spacingSeenBy(const Design& design, const SendRecord* record)
{
    const Spacing pulled = design.campaign.lastSeen ? design.campaign.lastSeen->spacing : Spacing();
    const bool hasSentSince = record && record->spacingSeen == pulled;
    return hasSentSince ? record->spacing : pulled;
}

} // namespace echelon
