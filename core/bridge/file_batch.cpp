#include "core/bridge/file_batch.h"

#include "core/bridge/bridge_paths.h"
#include "core/io/files.h"
#include "core/io/warnings.h"

#include <QDir>
#include <QFileInfo>

namespace echelon {
namespace {

/// Innermost first.
QStringList foldersMissingFor(const QString& path)
{
    QStringList folders;
    for (QString folder = QFileInfo(path).absolutePath();
         !QFileInfo::exists(folder) && !folders.contains(folder); folder = QFileInfo(folder).path())
        folders << folder;
    return folders;
}

} // namespace

FileBatch::Change FileBatch::changeOf(const QString& path, const QByteArray& bytes)
{
    return {path, bytes, QFileInfo(path).isFile() ? std::optional(Files::read(path)) : std::nullopt};
}

bool FileBatch::add(const QString& path, const QByteArray& bytes, Backup backup)
{
    Change change = changeOf(path, bytes);
    if (change.old == bytes)
        return false;
    if (change.old && backup == Backup::Keep)
        m_changes.insert(m_changes.begin(), changeOf(BridgePaths::backupOf(path), *change.old));
    m_changes.push_back(std::move(change));
    return true;
}

void FileBatch::write() const
{
    QStringList newFolders;
    auto next = m_changes.begin();
    try {
        for (; next != m_changes.end(); ++next) {
            newFolders = foldersMissingFor(next->path) + newFolders;
            Files::makeFolderFor(next->path);
            Files::write(next->path, next->bytes);
        }
    } catch (const FileError&) {
        // Backwards, so that on a full disk each file finds the room that it left.
        Warnings ignored;
        while (next != m_changes.begin()) {
            --next;
            if (const std::optional<QByteArray>& old = next->old)
                orWarn(ignored, [&] { Files::write(next->path, *old); });
            else
                QFile::remove(next->path);
        }
        for (const QString& folder : std::as_const(newFolders))
            QDir().rmdir(folder);
        throw;
    }
}

} // namespace echelon
