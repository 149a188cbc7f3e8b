#include "widgets/game/bridge_watch.h"

#include "core/base/find.h"
#include "core/bridge/bridge.h"
#include "core/bridge/bridge_paths.h"
#include "widgets/document/document.h"
#include "widgets/game/game_link.h"

#include <QUuid>

namespace echelon {

BridgeWatch::BridgeWatch(GameLink& link, Document& document)
    : QObject(&link)
    , m_link(link)
    , m_document(document)
{
    connect(&m_watch, &FileWatch::touched, this, &BridgeWatch::refresh);
    connect(&link, &GameLink::installChanged, this, [this] {
        m_status = {};
        m_history.reset();
        m_failures = 0;
        m_watch.setPath(m_link.install() ? BridgePaths(*m_link.install()).status : QString());
        withdrawUncheckedConfig();
        refresh();
    });
    connect(this, &BridgeWatch::changed, this, &BridgeWatch::standingChanged);
    connect(&document, &Document::changed, this, &BridgeWatch::standingChanged);
    connect(&document, &Document::replaced, this, &BridgeWatch::nameSender);
    // Queued, so that the file of a design that was just opened is not taken for a new name of the last one.
    connect(&document, &Document::originChanged, this, &BridgeWatch::followSave, Qt::QueuedConnection);
    nameSender();
}

void BridgeWatch::nameSender()
{
    m_sender = senderOfFile(m_document.path());
    if (m_sender.isEmpty())
        m_sender = QUuid::createUuid().toString();
    Q_EMIT standingChanged();
}

void BridgeWatch::followSave()
{
    const QString sender = senderOfFile(m_document.path());
    if (sender.isEmpty() || sender == m_sender)
        return;
    // Without the note, the next send only asks a question.
    Warnings ignored;
    if (const SendRecord* sent = record(); sent && m_link.install())
        orWarn(ignored, [&] { Bridge::renameSender(*m_link.install(), sent->playerId, m_sender, sender); });
    m_sender = sender;
    refresh();
}

void BridgeWatch::withdrawUncheckedConfig()
{
    try {
        if (m_link.install() && Bridge::withdrawUncheckedConfig(*m_link.install())) {
            m_document.announce(tr("An earlier Echelon had left a design that would replace the wings of any "
                                   "campaign. It was withdrawn."));
        }
    } catch (const FileError& error) {
        m_document.announce(error.message().text());
    }
}

const SendRecord* BridgeWatch::record() const
{
    return m_history ? m_history->find(m_document.design().campaign.playerId, m_sender) : nullptr;
}

Delivery BridgeWatch::delivery() const
{
    const SendRecord* sent = record();
    return sent && m_status.sent && sent->revision == m_status.sent->revision ? m_status.delivery
                                                                              : Delivery::NothingSent;
}

bool BridgeWatch::isEditedSinceSend() const
{
    const Design& design = m_document.design();
    return delivery() != Delivery::NothingSent && m_status.sent &&
           (m_status.sent->design.spacing != design.spacing ||
            fingerprintOf(m_status.sent->design) != fingerprintOf(design));
}

bool BridgeWatch::hasUnseenWings() const
{
    const Design& design = m_document.design();
    if (!m_status.live || m_status.live->campaign.playerId != design.campaign.playerId)
        return false;
    const Fingerprint inGame = fingerprintOf(m_status.live->formations);
    return !inGame.empty() && !contains(fingerprintsSeenBy(design, record()), inGame);
}

void BridgeWatch::refresh()
{
    constexpr int mostTries = 4;

    m_fault.clear();
    const std::optional<GameInstall>& install = m_link.install();
    m_isInstalled = install && Bridge::isInstalled(*install);
    if (install) {
        m_history.emplace(*install);
        try {
            m_status = readBridgeStatus(*install);
            m_failures = 0;
        } catch (const FileError& error) {
            // The game writes in place, so a file is given a moment to become whole.
            if (++m_failures < mostTries)
                m_watch.lookSoon();
            else
                m_fault = error.message().text();
        }
    }
    Q_EMIT changed();
}

} // namespace echelon
