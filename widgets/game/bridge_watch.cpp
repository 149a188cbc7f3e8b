#include "widgets/game/bridge_watch.h"

#include "core/game/bridge.h"
#include "core/game/config_export.h"
#include "widgets/game/game_link.h"

#include <QFileInfo>

namespace echelon {

BridgeWatch::BridgeWatch(GameLink& link)
    : QObject(&link)
    , m_link(link)
{
    // The game writes in place, so a file is given a moment to become whole.
    m_pause.setInterval(std::chrono::milliseconds(150));
    m_pause.setSingleShot(true);
    connect(&m_pause, &QTimer::timeout, this, &BridgeWatch::refresh);
    for (const auto signal : {&QFileSystemWatcher::fileChanged, &QFileSystemWatcher::directoryChanged}) {
        connect(&m_watcher, signal, this, [this] {
            m_failures = 0;
            m_pause.start();
        });
    }
    connect(&link, &GameLink::installChanged, this, [this] {
        m_status = {};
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

    if (const QStringList watched = m_watcher.files() + m_watcher.directories(); !watched.isEmpty())
        m_watcher.removePaths(watched);
    m_fault.clear();
    const std::optional<GameInstall>& install = m_link.install();
    m_isInstalled = install && Bridge::isInstalled(*install);
    if (install) {
        watch(*install);
        try {
            m_status = readBridgeStatus(*install);
        } catch (const FileError& error) {
            if (++m_failures < mostTries)
                m_pause.start();
            else
                m_fault = error.message().text();
        }
    }
    Q_EMIT changed();
}

void BridgeWatch::watch(const GameInstall& install)
{
    const QString answer = BridgePaths(install).status;
    if (QFileInfo::exists(answer))
        m_watcher.addPath(answer);
    // Until the bridge's folder is made, the nearest one above it tells of that.
    for (QString folder = QFileInfo(answer).path(); folder.size() >= install.saves.size();) {
        if (QFileInfo::exists(folder)) {
            m_watcher.addPath(folder);
            return;
        }
        folder.truncate(folder.lastIndexOf(u'/'));
    }
}

} // namespace echelon
