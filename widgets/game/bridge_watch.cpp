#include "widgets/game/bridge_watch.h"

#include "core/bridge/bridge.h"
#include "core/bridge/config_export.h"
#include "widgets/game/game_link.h"

namespace echelon {

BridgeWatch::BridgeWatch(GameLink& link)
    : QObject(&link)
    , m_link(link)
{
    connect(&m_watch, &FileWatch::touched, this, &BridgeWatch::refresh);
    connect(&link, &GameLink::installChanged, this, [this] {
        m_status = {};
        m_failures = 0;
        m_watch.setPath(m_link.install() ? BridgePaths(*m_link.install()).status : QString());
        refresh();
    });
}

bool BridgeWatch::hasUnpulledEdits() const
{
    return m_status.isEditedInGame && m_status.live && m_status.live->formations != m_pulled;
}

void BridgeWatch::notePulled(const Design& formations)
{
    m_pulled = formations;
    Q_EMIT changed();
}

void BridgeWatch::refresh()
{
    constexpr int mostTries = 4;

    m_fault.clear();
    const std::optional<GameInstall>& install = m_link.install();
    m_isInstalled = install && Bridge::isInstalled(*install);
    if (install) {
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
