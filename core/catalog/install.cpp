#include "core/catalog/install.h"

#include "core/io/file_error.h"

#include <QDir>
#include <QSettings>

namespace echelon {
namespace {

using namespace Qt::StringLiterals;

bool hasFolder(const QString& parent, const QString& name)
{
    return QFileInfo(QDir(parent).filePath(name)).isDir();
}

std::optional<GameInstall> probeLayouts(const QString& folder)
{
    const QDir chosen(QDir(folder).absolutePath());
    const QStringList cores{u"starsector-core"_s, u"Contents/Resources/Java"_s, u"."_s};

    // Players also pick the core folder itself, or the folder that holds the macOS bundle.
    QStringList roots{chosen.path(), chosen.filePath(u"Starsector.app"_s)};
    for (const QString& core : cores) {
        if (chosen.path().endsWith(u'/' + core, Qt::CaseInsensitive))
            roots.prepend(chosen.path().chopped(core.size() + 1));
    }
    for (const QString& root : std::as_const(roots)) {
        for (const QString& core : cores) {
            if (!hasFolder(root, core + u"/data"_s))
                continue;
            GameInstall install = GameInstall::laidOutIn(root);
            install.core = QDir::cleanPath(QDir(root).filePath(core));
            return install;
        }
    }
    return std::nullopt;
}

QStringList usualRoots()
{
#ifdef Q_OS_WIN
    const QSettings registry(uR"(HKEY_CURRENT_USER\Software\Fractal Softworks\Starsector)"_s,
                             QSettings::NativeFormat);
    QStringList roots{QDir::fromNativeSeparators(registry.value(u"Default"_s).toString()),
                      qEnvironmentVariable("ProgramFiles(x86)") + u"/Fractal Softworks/Starsector"_s};
    roots.removeAll(QString());
#else
    QStringList roots{u"/Applications"_s, QDir::home().filePath(u"Applications"_s)};
#endif
    return roots << QDir::home().filePath(u"starsector"_s) << QDir::home().filePath(u"Games/starsector"_s)
                 << u"/opt/starsector"_s;
}

/// The program's folder and those above it, far enough for a zip unpacked into a folder in mods.
QStringList foldersAround(const QString& programFolder)
{
    constexpr int levels = 4;
    QStringList folders{programFolder};
    while (folders.size() < levels)
        folders << QFileInfo(folders.last()).path();
    return folders;
}

/// Stricter than probeLayouts(), since any folder that merely lies near may have one called "data".
std::optional<GameInstall> probeNearby(const QString& folder)
{
    auto install = probeLayouts(folder);
    return install && hasFolder(install->core, u"data/hulls"_s) ? install : std::nullopt;
}

} // namespace

std::optional<GameInstall> GameInstall::find(const QString& programFolder)
{
    const QStringList around = foldersAround(programFolder);
    for (const QString& folder : around) {
        if (auto install = probeNearby(folder))
            return install;
    }
    for (const QString& root : usualRoots()) {
        if (auto install = probeLayouts(root))
            return install;
    }
    for (const QString& folder : around) {
        // Of several versions, the last by name.
        for (const QFileInfo& beside :
             QDir(folder).entryInfoList({u"starsector*"_s}, QDir::Dirs, QDir::Name | QDir::Reversed)) {
            if (auto install = probeNearby(beside.filePath()))
                return install;
        }
    }
    return std::nullopt;
}

GameInstall GameInstall::at(const QString& folder)
{
    if (auto install = probeLayouts(folder))
        return std::move(*install);
    // The core may lie elsewhere, and sending a design does not need it.
    if (hasFolder(folder, u"mods"_s) || hasFolder(folder, u"saves"_s))
        return laidOutIn(folder);
    throw FileError({.file = folder,
                     .cause = QFileInfo(folder).isDir()
                                  ? tr("this is not Starsector's folder: it has no core data, mods or saves")
                                  : tr("there is no such folder")});
}

GameInstall GameInstall::laidOutIn(const QString& root)
{
    return {.mods = QDir(root).filePath(u"mods"_s), .saves = QDir(root).filePath(u"saves"_s)};
}

GameInstall GameInstall::withFolders(const GameInstall& moved) const
{
    const auto choose = [](const QString& own, const QString& other) {
        if (!other.isEmpty() && !QFileInfo(other).isDir())
            throw FileError({.file = other, .cause = tr("there is no such folder")});
        return other.isEmpty() ? own : other;
    };
    return {choose(core, moved.core), choose(mods, moved.mods), choose(saves, moved.saves)};
}

QString GameInstall::commonFile(const QString& name) const
{
    return QDir(saves).filePath(u"common/"_s + name + u".data"_s);
}

} // namespace echelon
