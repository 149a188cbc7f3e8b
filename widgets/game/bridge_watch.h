#pragma once

#include "core/bridge/bridge_status.h"
#include "widgets/document/file_watch.h"

namespace echelon {

class GameLink;

/// Follows the bridge's answers. It wakes only when one of their files changes.
class BridgeWatch : public QObject {
    Q_OBJECT

public:
    explicit BridgeWatch(GameLink& link);

    /// The last that could be read.
    const BridgeStatus& status() const { return m_status; }
    /// Why the answer cannot be read, once waiting has not helped. Usually empty.
    const QString& fault() const { return m_fault; }
    bool isInstalled() const { return m_isInstalled; }

    /// True if sending would overwrite changes made in the game that the editor has not seen.
    bool hasUnpulledEdits() const;
    void notePulled(const Design& formations);

    void refresh();

Q_SIGNALS:
    void changed();

private:
    const GameLink& m_link;
    FileWatch m_watch;
    int m_failures = 0;
    BridgeStatus m_status;
    QString m_fault;
    bool m_isInstalled = false;
    Design m_pulled;
};

} // namespace echelon
