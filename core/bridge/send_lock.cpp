#include "core/bridge/send_lock.h"

#include "core/io/files.h"

#include <QFile>

namespace echelon {

SendLock::SendLock(const GameInstall& install)
    : m_lock(install.saves + QStringLiteral("/echelon.lock"))
{
    using namespace std::chrono_literals;

    const QString path = m_lock.fileName();
    Files::makeFolderFor(path);
    // Only a lock whose holder has died can be taken away, however old it is.
    m_lock.setStaleLockTime(1s);
    if (m_lock.tryLock(20s))
        return;
    if (m_lock.error() != QLockFile::LockFailedError) {
        // QLockFile does not tell the cause, and an ordinary write does.
        const QString probe = path + QStringLiteral(".test");
        Files::write(probe, "?");
        QFile::remove(probe);
    }
    throw FileError({.file = path, .cause = tr("another send is under way; try again in a moment")});
}

} // namespace echelon
