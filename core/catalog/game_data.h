#pragma once

#include "core/catalog/csv_table.h"
#include "core/catalog/data_folder.h"
#include "core/catalog/mod_list.h"

#include <map>

namespace echelon {

enum class GameTable : std::uint8_t { Ships, Weapons, Wings, HullMods, Skills, Factions };

struct TableRow {
    CsvRow cells;
    QString mod;           ///< The name of its folder; empty for the core.
    bool isInCore = false; ///< Even if a mod's row takes the place of the core's.
};

/// The files at one relative path.
struct SpecLayers {
    QStringList paths; ///< Each is merged over the one before.
    QString mod;       ///< Whose the first is.
};

struct SpecPattern {
    QString folder;
    QString suffix;
    FolderDepth depth = FolderDepth::Flat;
};

/// The core and the mods as the one tree of files that the game sees. It decides which mod wins.
class GameData {
public:
    explicit GameData(Warnings& warnings);

    /// Mods come in load order, and then the core, as a mod without an id. Throws a FileError, and adds
    /// nothing, if one of its tables is broken.
    void add(const ModInfo& mod);

    /// By id.
    std::map<std::string, TableRow> rows(GameTable table) const;
    /// Where two of these hold the same id, the earlier wins.
    std::vector<SpecLayers> specs(const std::vector<SpecPattern>& patterns);
    /// Without paths if no folder has the file.
    SpecLayers layersOf(const QString& relative);
    /// The full path, or nothing.
    QString image(const QString& relative);

private:
    struct Source {
        QString name;
        DataFolder folder;
        std::map<GameTable, std::vector<CsvRow>> tables;
    };

    /// False if another mod takes the path for itself.
    bool supplies(const Source& source, const QString& relative) const;

    Warnings& m_warnings;
    std::vector<Source> m_sources;
    // Both hold indices into the sources.
    QHash<QString, std::size_t> m_replacers;      ///< By case-folded path.
    QHash<QString, QList<std::size_t>> m_holders; ///< By folder of images.
};

} // namespace echelon
