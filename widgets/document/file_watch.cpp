#include "widgets/document/file_watch.h"

#include <QFileInfo>
#include <QGuiApplication>

namespace echelon {
namespace {

QString nearestFolderAbove(QString path)
{
    for (QString above = QFileInfo(path).path(); above != path; above = QFileInfo(path).path()) {
        path = above;
        if (QFileInfo(path).isDir())
            break;
    }
    return path;
}

} // namespace

FileWatch::FileWatch(QObject* parent)
    : QObject(parent)
{
    // Long enough for a program that writes in place, or deletes and then writes, to finish.
    constexpr std::chrono::milliseconds lull{200};

    m_lull.setSingleShot(true);
    m_lull.setInterval(lull);
    connect(&m_lull, &QTimer::timeout, this, [this] {
        renew();
        Q_EMIT touched();
    });
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_lull, qOverload<>(&QTimer::start));
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, &FileWatch::lookSoon);
    // Network drives may report nothing, so look whenever the player comes back.
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, this, &FileWatch::lookSoon);
}

void FileWatch::setPath(const QString& path)
{
    m_path = path;
    renew();
    lookSoon();
}

void FileWatch::lookSoon()
{
    // Not restarted, or a busy folder could put it off for ever.
    if (!m_path.isEmpty() && !m_lull.isActive())
        m_lull.start();
}

// A watch ends with the file that it was set on. The folder's watch tells when there is a new one.
void FileWatch::renew()
{
    if (const QStringList watched = m_watcher.files() + m_watcher.directories(); !watched.isEmpty())
        m_watcher.removePaths(watched);
    if (m_path.isEmpty())
        return;
    m_watcher.addPath(nearestFolderAbove(m_path));
    if (QFileInfo::exists(m_path))
        m_watcher.addPath(m_path);
}

} // namespace echelon
