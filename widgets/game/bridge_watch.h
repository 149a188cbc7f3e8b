#pragma once

#include "core/bridge/bridge_status.h"
#include "core/bridge/send_history.h"
#include "widgets/document/file_watch.h"

namespace echelon {

class Document;
class GameLink;

/// Follows the bridge's answers, and tells what they mean for the open design. It wakes only when one of
/// their files changes.
class BridgeWatch : public QObject {
    Q_OBJECT

public:
    BridgeWatch(GameLink& link, Document& document);

    /// The last that could be read, of whichever campaign.
    const BridgeStatus& status() const { return m_status; }
    /// Why the answer cannot be read, once waiting has not helped. Usually empty.
    const QString& fault() const { return m_fault; }
    bool isInstalled() const { return m_isInstalled; }

    /// The open design, as the history of sends knows it.
    const QString& senderPath() const { return m_sender; }
    /// NothingSent if the last send was another design's.
    Delivery delivery() const;
    bool isEditedSinceSend() const;
    /// The design's campaign has wings or escorts that the design has not seen.
    bool hasUnseenWings() const;

    void refresh();

Q_SIGNALS:
    /// The game's files were read again.
    void changed();
    /// They were, or the design has changed.
    void standingChanged();

private:
    void nameSender();
    void followSave();
    void withdrawUncheckedConfig();
    const SendRecord* record() const;

    const GameLink& m_link;
    Document& m_document;
    FileWatch m_watch;
    int m_failures = 0;
    BridgeStatus m_status;
    std::optional<SendHistory> m_history;
    QString m_fault;
    bool m_isInstalled = false;
    QString m_sender;
};

} // namespace echelon
