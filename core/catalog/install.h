#pragma once

#include <QCoreApplication>
#include <QString>

#include <optional>

namespace echelon {

/// Where the game keeps its files. Launch options can move the folders apart, so each may be set alone.
struct GameInstall {
    Q_DECLARE_TR_FUNCTIONS(GameInstall)

public:
    QString core; ///< Holds data/ and graphics/. Empty if there is none.
    QString mods;
    QString saves;

    bool operator==(const GameInstall&) const = default;

    /// The game whose folder holds `programFolder`, or else where its installers put it, or else beside
    /// Echelon.
    static std::optional<GameInstall>
    find(const QString& programFolder = QCoreApplication::applicationDirPath());
    /// The game in `folder`, in the Windows, Linux or macOS layout. Throws a FileError if it is not there.
    static GameInstall at(const QString& folder);
    /// The mods and saves folders that a game in `root` would have.
    static GameInstall laidOutIn(const QString& root);

    /// With each folder that `moved` sets in place of this one's. Throws a FileError if one does not exist.
    GameInstall withFolders(const GameInstall& moved) const;
    /// Where the file lies that the game's scripts know as the common file `name`.
    QString commonFile(const QString& name) const;
};

} // namespace echelon
