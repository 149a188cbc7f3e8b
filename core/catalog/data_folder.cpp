#include "core/catalog/data_folder.h"

#include <QDirIterator>

namespace echelon {

DataFolder::DataFolder(const QString& root)
    : m_root(QDir::cleanPath(root))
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
    return !path.isEmpty() && QFileInfo(path).isFile() ? path : QString();
}

std::vector<DataFolder::Entry> DataFolder::list(const QString& folder, const QString& suffix,
                                                FolderDepth depth, Warnings& warnings)
{
    // A link may lead anywhere, such as to the root of a disk.
    constexpr int mostEntries = 100'000;

    std::vector<Entry> entries;
    const QString start = find(folder);
    if (start.isEmpty())
        return entries;
    QDirIterator files(start, QDir::Files | QDir::Dirs | QDir::NoDotAndDotDot,
                       depth == FolderDepth::Recursive
                           ? QDirIterator::Subdirectories | QDirIterator::FollowSymlinks
                           : QDirIterator::NoIteratorFlags);
    for (int seen = 0; files.hasNext(); ++seen) {
        if (seen == mostEntries) {
            warnings.push_back(
                {.file = start,
                 .cause = tr("holds over %L1 files, and the rest are not read").arg(mostEntries)});
            break;
        }
        const QFileInfo file = files.nextFileInfo();
        if (const QString path = file.filePath(); path.endsWith(suffix, Qt::CaseInsensitive) && file.isFile())
            entries.push_back({folder + path.sliced(start.size()), path});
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

} // namespace echelon
