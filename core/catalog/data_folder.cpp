#include "core/catalog/data_folder.h"

#include <QDirIterator>

namespace echelon {

DataFolder::DataFolder(const QString& root)
    : m_root(QDir::cleanPath(root))
    , m_realRoot(QFileInfo(root).canonicalFilePath() + u'/')
{
}

std::optional<QString> DataFolder::normalised(QString relative)
{
    const QString path = QDir::cleanPath(relative.replace(u'\\', u'/'));
    const bool leaves = path.startsWith(u'/') || path.contains(u':') || path.section(u'/', 0, 0) == u"..";
    return leaves ? std::nullopt : std::optional(path);
}

QString DataFolder::findFile(const QString& relative)
{
    const QString path = find(relative);
    return !path.isEmpty() && QFileInfo(path).isFile() ? requireInside(path) : QString();
}

std::vector<DataFolder::Entry> DataFolder::list(const QString& folder, const QString& suffix,
                                                FolderDepth depth, Warnings& warnings)
{
    std::vector<Entry> entries;
    QString start;
    if (has(folder))
        orWarn(warnings, [&] { start = requireInside(find(folder)); });
    if (start.isEmpty())
        return entries;

    QDirIterator files(start, QDir::Files,
                       depth == FolderDepth::Recursive ? QDirIterator::Subdirectories
                                                       : QDirIterator::NoIteratorFlags);
    while (files.hasNext()) {
        const QFileInfo file = files.nextFileInfo();
        const QString path = file.filePath();
        if (!path.endsWith(suffix, Qt::CaseInsensitive))
            continue;
        orWarn(warnings, [&] {
            if (file.isSymLink())
                requireInside(path);
            entries.push_back({folder + path.sliced(start.size()), path});
        });
    }
    return entries;
}

QString DataFolder::find(const QString& relative)
{
    QString path = m_root;
    for (const QString& name : relative.split(u'/', Qt::SkipEmptyParts)) {
        path = childOf(path, name);
        if (path.isEmpty())
            return {};
    }
    return path;
}

QString DataFolder::childOf(const QString& folder, const QString& name)
{
    auto names = m_namesByFolder.find(folder);
    if (names == m_namesByFolder.end()) {
        names = m_namesByFolder.insert(folder, {});
        for (QDirIterator entries(folder, QDir::AllEntries | QDir::NoDotAndDotDot); entries.hasNext();) {
            const QString entry = entries.nextFileInfo().fileName();
            names->insert(entry.toCaseFolded(), entry);
        }
    }
    const QStringList spellings = names->values(name.toCaseFolded());
    if (spellings.isEmpty())
        return {};
    return folder + u'/' + (spellings.contains(name) ? name : std::ranges::min(spellings));
}

QString DataFolder::requireInside(const QString& path) const
{
    if (!QFileInfo(path).canonicalFilePath().startsWith(m_realRoot))
        throw FileError({.file = path, .cause = tr("is not read, as a link leads out of %1").arg(m_root)});
    return path;
}

} // namespace echelon
