#include "tests/support/scratch.h"

#include "core/io/files.h"

#include <QDir>
#include <QDirIterator>
#include <QFile>
#include <QFileInfo>

namespace echelon::test {

QString dataPath(const char* relative)
{
    return QString::fromUtf8(ECHELON_SOURCE_DIR "/tests/data/") + QString::fromUtf8(relative);
}

QString sharedDataPath(const char* relative)
{
    return QString::fromUtf8(ECHELON_SOURCE_DIR "/../shared/data/") + QString::fromUtf8(relative);
}

QString errorOf(const std::function<void()>& action)
{
    try {
        action();
    } catch (const FileError& error) {
        return error.message().text();
    }
    return {};
}

QString Scratch::path(const char* name) const
{
    return m_folder.filePath(QString::fromUtf8(name));
}

QString Scratch::write(const char* name, const QByteArray& bytes) const
{
    Files::makeFolderFor(path(name));
    // It may be a save's file, which the product refuses to write under its own name.
    const QString draft = QFileInfo(path(name)).dir().filePath(QStringLiteral("draft"));
    Files::write(draft, bytes);
    QFile::remove(path(name));
    if (!QFile::rename(draft, path(name)))
        throw FileError({.file = path(name), .cause = QStringLiteral("cannot be written")});
    return path(name);
}

void copyFolder(const QString& from, const QString& to)
{
    for (QDirIterator files(from, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        const QString copy = QDir(to).filePath(QDir(from).relativeFilePath(files.next()));
        Files::makeFolderFor(copy);
        QFile::remove(copy);
        QFile::copy(files.filePath(), copy);
    }
}

} // namespace echelon::test
