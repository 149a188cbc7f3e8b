#include "widgets/game/game_folders.h"

#include "core/io/file_error.h"

#include <QSettings>

namespace echelon {
namespace {

template <class Folders, class Visit>
void forEachFolderSetting(Folders& folders, Visit visit)
{
    visit(u"game/folder", folders.game);
    visit(u"game/core", folders.moved.core);
    visit(u"game/mods", folders.moved.mods);
    visit(u"game/saves", folders.moved.saves);
}

} // namespace

GameFolders GameFolders::remembered()
{
    const QSettings settings;
    GameFolders folders;
    forEachFolderSetting(folders,
                         [&](QStringView key, QString& path) { path = settings.value(key).toString(); });
    return folders;
}

void GameFolders::remember() const
{
    QSettings settings;
    forEachFolderSetting(*this, [&](QStringView key, const QString& path) { settings.setValue(key, path); });
}

std::optional<GameInstall> GameFolders::install() const
{
    const GameInstall base =
        game.isEmpty() ? GameInstall::find().value_or(GameInstall()) : GameInstall::at(game);
    GameInstall whole = base.withFolders(moved);
    if (whole == GameInstall())
        return std::nullopt;
    if (whole.mods.isEmpty() || whole.saves.isEmpty())
        throw FileError({.cause = tr("Name the game's folder, or both the mods and the saves.")});
    return whole;
}

} // namespace echelon
