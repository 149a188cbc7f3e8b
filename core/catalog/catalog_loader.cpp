#include "core/base/find.h"
#include "core/catalog/catalog.h"
#include "core/catalog/faction_files.h"
#include "core/catalog/game_data.h"
#include "core/catalog/install.h"
#include "core/catalog/spec_files.h"
#include "core/catalog/spec_reader.h"
#include "core/catalog/table_rows.h"
#include "core/io/json_reader.h"
#include "core/io/utf8.h"

#include <QDir>

namespace echelon {
namespace {

using namespace Qt::StringLiterals;

/// Pairs the rows of the game's tables with their spec files.
class CatalogLoader {
    Q_DECLARE_TR_FUNCTIONS(CatalogLoader)

public:
    CatalogLoader(Catalog& catalog, GameData& data, const LoadProgress& progress)
        : m_catalog(catalog)
        , m_warnings(catalog.warnings)
        , m_data(data)
        , m_specs(progress, catalog.warnings)
    {
    }

    void load()
    {
        const auto ships = m_data.specs({{u"data/hulls"_s, u".ship"_s}});
        const auto skins = m_data.specs({{u"data/hulls/skins"_s, u".skin"_s, FolderDepth::Recursive}});
        const auto weapons =
            m_data.specs({{u"data/weapons"_s, u".wpn"_s}, {u"data/shipsystems/wpn"_s, u".wpn"_s}});
        const auto variants = m_data.specs({{u"data/variants"_s, u".variant"_s, FolderDepth::Recursive}});
        const auto projectiles =
            m_data.specs({{u"data/weapons/proj"_s, u".proj"_s}, {u"data/shipsystems/proj"_s, u".proj"_s}});
        m_specs.expect(ships.size() + skins.size() + weapons.size() + variants.size() + projectiles.size());

        loadPairs(ships, "hullId", GameTable::Ships, m_catalog.hulls, &CatalogLoader::hull);
        loadSkins(skins);
        m_specs.readEach(projectiles, [&](std::unique_ptr<JsonFile> file, const SpecLayers& /*layers*/) {
            JsonObject spec = file->root().object();
            m_projectiles.try_emplace(spec.at("id").text(), readProjectileFile(spec));
        });
        loadPairs(weapons, "id", GameTable::Weapons, m_catalog.weapons, &CatalogLoader::weapon);
        loadVariants(variants);
        for (const auto& [id, row] : m_data.rows(GameTable::Wings))
            m_catalog.wings[id] = wingOfRow(row, m_warnings);
        for (const auto& [id, row] : m_data.rows(GameTable::HullMods))
            m_catalog.hullMods[id] = hullModOfRow(row);
        for (const auto& [id, row] : m_data.rows(GameTable::Skills))
            m_catalog.skillNames[id] = row.cells.text(u"name").toStdString();
        loadFactions(m_catalog, m_data, m_specs);
    }

private:
    struct Skin {
        std::unique_ptr<JsonFile> file;
        QString mod;
        std::string baseId;
    };

    template <class Value>
    void loadPairs(const std::vector<SpecLayers>& specs, std::string_view idKey, GameTable table,
                   ById<Value>& values, Value (CatalogLoader::*make)(JsonObject&, const TableRow&))
    {
        const auto rows = m_data.rows(table);
        m_specs.readEach(specs, [&](std::unique_ptr<JsonFile> file, const SpecLayers& /*layers*/) {
            JsonObject spec = file->root().object();
            const std::string id = spec.at(idKey).text();
            const auto row = rows.find(id);
            // The game too ignores a file that has no row.
            if (row != rows.end() && !values.contains(id))
                values.emplace(id, (this->*make)(spec, row->second));
        });
        for (const auto& [id, row] : rows) {
            if (!values.contains(id))
                m_warnings.push_back(row.cells.message(tr("skipped, as no readable spec file has this id")));
        }
    }

    CatalogHull hull(JsonObject& ship, const TableRow& row)
    {
        CatalogHull hull = hullOfRow(row, m_warnings);
        readShipFile(ship, hull);
        orWarn(m_warnings, [&] { readShipShape(ship, hull); });
        orWarn(m_warnings, [&] { readShipMounts(ship, hull, m_warnings); });
        findSprite(ship, hull);
        return hull;
    }

    CatalogWeapon weapon(JsonObject& spec, const TableRow& row)
    {
        return weaponOfRow(row, spec, m_projectiles, m_warnings);
    }

    void findSprite(JsonObject& spec, CatalogHull& hull)
    {
        orWarn(m_warnings, [&] {
            const QString name = toQString(spec.text("spriteName"));
            if (name.isEmpty())
                return;
            const auto relative = DataFolder::normalised(name);
            if (!relative)
                spec.at("spriteName").fail(tr("the path \"%1\" leaves the game's folders").arg(name));
            hull.sprite.path = m_data.image(*relative);
        });
    }

    void loadSkins(const std::vector<SpecLayers>& specs)
    {
        ById<Skin> waiting;
        m_specs.readEach(specs, [&](std::unique_ptr<JsonFile> file, const SpecLayers& layers) {
            JsonObject spec = file->root().object();
            const std::string id = spec.at("skinHullId").text();
            const std::string baseId = spec.at("baseHullId").text();
            if (!m_catalog.hulls.contains(id))
                waiting.try_emplace(id, Skin{std::move(file), layers.mod, baseId});
        });
        while (!waiting.empty()) {
            // A skin may rest on other skins, which then come first.
            std::vector<ById<Skin>::node_type> chain;
            for (auto next = waiting.begin(); next != waiting.end();
                 next = waiting.find(chain.back().mapped().baseId))
                chain.push_back(waiting.extract(next));
            const std::string& lastBase = chain.back().mapped().baseId;
            const bool loops = findIf(chain, [&](const auto& link) { return link.key() == lastBase; });
            for (; !chain.empty(); chain.pop_back())
                orWarn(m_warnings, [&] { addSkin(chain.back().key(), chain.back().mapped(), loops); });
        }
    }

    void addSkin(const std::string& id, const Skin& skin, bool loops)
    {
        JsonObject spec = skin.file->root().object();
        const CatalogHull* base = m_catalog.hull(skin.baseId);
        if (!base) {
            const QString cause =
                loops ? tr("the skin is skipped, as its base \"%1\" leads into a loop of skins")
                      : tr("the skin is skipped, as its base \"%1\" is missing");
            spec.at("baseHullId").fail(cause.arg(toQString(skin.baseId)));
        }
        CatalogHull hull = *base;
        hull.id = id;
        hull.mod = skin.mod;
        applySkinFile(spec, hull);
        findSprite(spec, hull);
        m_catalog.hulls.emplace(id, std::move(hull));
    }

    void loadVariants(const std::vector<SpecLayers>& specs)
    {
        m_specs.readEach(specs, [&](std::unique_ptr<JsonFile> file, const SpecLayers& /*layers*/) {
            JsonObject spec = file->root().object();
            const StockVariant variant = readVariantFile(spec);
            // Mods often ship variants for other mods' hulls, so a missing hull is no fault.
            if (m_catalog.hull(variant.hullId))
                m_catalog.variants.try_emplace(variant.id, variant);
        });
    }

    Catalog& m_catalog;
    Warnings& m_warnings;
    GameData& m_data;
    SpecReader m_specs;
    ById<Projectile> m_projectiles;
};

} // namespace

Catalog loadCatalog(const GameInstall& install, const LoadProgress& progress)
{
    Catalog catalog;
    GameData data(catalog.warnings);
    for (const ModInfo& mod : enabledMods(install, catalog.warnings)) {
        progress.reach(0, 1);
        try {
            data.add(mod);
            catalog.mods.push_back(mod);
        } catch (const FileError& error) {
            catalog.warnings.push_back(modSkipped(mod.folder, error.message()));
        }
    }
    if (!install.core.isEmpty() && QDir(install.core).exists(u"data"_s))
        data.add({.folder = install.core});
    else
        catalog.warnings.push_back(
            {.file = install.core,
             .cause = CatalogLoader::tr("the game's core data was not found, so only mods are read")});
    CatalogLoader(catalog, data, progress).load();
    return catalog;
}

Catalog loadModCatalog(const QString& folder)
{
    Catalog catalog{.mods = {readModInfo(folder)}};
    GameData data(catalog.warnings);
    data.add(catalog.mods.front());
    CatalogLoader(catalog, data, {}).load();
    return catalog;
}

} // namespace echelon
