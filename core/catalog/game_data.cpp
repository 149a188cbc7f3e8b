#include "core/catalog/game_data.h"

#include <QDir>

namespace echelon {
namespace {

const std::map<GameTable, QString>& tablePaths()
{
    static const std::map<GameTable, QString> paths{
        {GameTable::Ships, QStringLiteral("data/hulls/ship_data.csv")},
        {GameTable::Weapons, QStringLiteral("data/weapons/weapon_data.csv")},
        {GameTable::Wings, QStringLiteral("data/hulls/wing_data.csv")},
        {GameTable::HullMods, QStringLiteral("data/hullmods/hull_mods.csv")},
        {GameTable::Skills, QStringLiteral("data/characters/skills/skill_data.csv")},
        {GameTable::Factions, QStringLiteral("data/world/factions/factions.csv")},
    };
    return paths;
}

/// The core ranks last, but is the base that the mods are merged onto.
void addLayer(SpecLayers& layers, const QString& path, const QString& mod)
{
    const qsizetype position = mod.isEmpty() ? 0 : layers.paths.size();
    layers.paths.insert(position, path);
    if (position == 0)
        layers.mod = mod;
}

} // namespace

GameData::GameData(Warnings& warnings)
    : m_warnings(warnings)
{
}

void GameData::add(const ModInfo& mod)
{
    Source source{.name = mod.id.isEmpty() ? QString() : QDir(mod.folder).dirName(),
                  .folder = DataFolder(mod.folder)};
    for (const auto& [table, relative] : tablePaths()) {
        const QString path = source.folder.findFile(relative);
        if (path.isEmpty())
            continue;
        const auto read = [&, kind = table] {
            source.tables[kind] = CsvRow::readTable(path, kind == GameTable::Factions ? u"faction" : u"id");
        };
        // The mod's ships are worth having without these.
        if (table == GameTable::HullMods || table == GameTable::Skills || table == GameTable::Factions)
            orWarn(m_warnings, read);
        else
            read();
    }
    QStringList replaced;
    for (const QString& relative : mod.replacedPaths) {
        if (!source.folder.findFile(relative).isEmpty())
            replaced.append(relative.toCaseFolded());
    }
    for (const QString& relative : std::as_const(replaced)) {
        // Of two mods, the first wins a table, and the last any other file.
        if (!relative.endsWith(u".csv") || !m_replacers.contains(relative))
            m_replacers.insert(relative, m_sources.size());
    }
    m_sources.push_back(std::move(source));
}

std::map<std::string, TableRow> GameData::rows(GameTable table) const
{
    std::map<std::string, TableRow> byId;
    for (const Source& source : m_sources) {
        const auto own = source.tables.find(table);
        if (own == source.tables.end() || !supplies(source, tablePaths().at(table)))
            continue;
        for (const CsvRow& row : own->second)
            byId.emplace(row.id(), TableRow{row, source.name}).first->second.isInCore |=
                source.name.isEmpty();
    }
    return byId;
}

std::vector<SpecLayers> GameData::specs(const std::vector<SpecPattern>& patterns)
{
    std::vector<SpecLayers> all;
    QHash<QString, std::size_t> indexOfPath;
    for (Source& source : m_sources) {
        std::vector<DataFolder::Entry> entries;
        for (const auto& [folder, suffix, depth] : patterns)
            std::ranges::move(source.folder.list(folder, suffix, depth, m_warnings),
                              std::back_inserter(entries));
        std::ranges::sort(entries, {}, &DataFolder::Entry::relative);

        for (const auto& [relative, path] : entries) {
            if (!supplies(source, relative))
                continue;
            if (!indexOfPath.contains(relative)) {
                indexOfPath.insert(relative, all.size());
                all.emplace_back();
            }
            addLayer(all[indexOfPath.value(relative)], path, source.name);
        }
    }
    return all;
}

SpecLayers GameData::layersOf(const QString& relative)
{
    SpecLayers layers;
    for (Source& source : m_sources) {
        if (const QString path = source.folder.findFile(relative);
            !path.isEmpty() && supplies(source, relative))
            addLayer(layers, path, source.name);
    }
    return layers;
}

QString GameData::image(const QString& relative)
{
    // Thousands of images lie in a few folders, each of which few mods have.
    const QString folder = relative.section(u'/', 0, -2);
    if (!m_holders.contains(folder)) {
        QList<std::size_t>& holders = m_holders[folder];
        for (std::size_t index = 0; index < m_sources.size(); ++index) {
            if (m_sources[index].folder.has(folder))
                holders.append(index);
        }
    }
    for (const std::size_t index : m_holders.value(folder)) {
        Source& source = m_sources[index];
        if (!supplies(source, relative))
            continue;
        if (QString path = source.folder.findFile(relative); !path.isEmpty())
            return path;
    }
    return {};
}

bool GameData::supplies(const Source& source, const QString& relative) const
{
    const auto replacer = m_replacers.constFind(relative.toCaseFolded());
    return replacer == m_replacers.cend() || &m_sources[*replacer] == &source;
}

} // namespace echelon
