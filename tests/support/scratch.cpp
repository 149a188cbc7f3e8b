#include "tests/support/scratch.h"

#include "core/io/files.h"

#include <QFile>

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
    QFile::remove(path(name)); // It may be a save's, which the product refuses to replace.
    Files::write(path(name), bytes);
    return path(name);
}

} // namespace echelon::test
