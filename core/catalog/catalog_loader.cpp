#include "core/base/find.h"
#include "core/catalog/catalog.h"
#include "core/catalog/game_data.h"
#include "core/catalog/install.h"
#include "core/catalog/spec_files.h"
#include "core/catalog/spec_reader.h"
#include "core/io/json_reader.h"
#include "core/io/utf8.h"

#include <QDir>

namespace echelon {
namespace {

using namespace Qt::StringLiterals;

int clampedCount(double number, int least, int most)
{
    return static_cast<int>(std::clamp<double>(number, least, most));
}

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
        m_specs.expect(ships.size() + skins.size() + weapons.size() + variants.size());

        loadPairs(ships, "hullId", GameTable::Ships, m_catalog.hulls, &CatalogLoader::hull);
        loadSkins(skins);
        loadPairs(weapons, "id", GameTable::Weapons, m_catalog.weapons, &CatalogLoader::weapon);
        loadVariants(variants);
        for (const auto& [id, row] : m_data.rows(GameTable::Wings)) {
            const double count = row.cells.number(u"num", m_warnings).value_or(1);
            m_catalog.wings[id].count = clampedCount(count, 1, maxFightersPerWing);
        }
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
            if (row == rows.end())
                spec.at(idKey).fail(tr("\"%1\" is skipped, as no table has a row for it").arg(toQString(id)));
            if (!values.contains(id))
                values.emplace(id, (this->*make)(spec, row->second));
        });
        for (const auto& [id, row] : rows) {
            if (!values.contains(id))
                m_warnings.push_back(row.cells.message(tr("skipped, as no readable spec file has this id")));
        }
    }

    CatalogHull hull(JsonObject& ship, const TableRow& row)
    {
        const auto figure = [&](QStringView column) {
            return row.cells.number(column, m_warnings).value_or(0);
        };
        const std::vector<std::string> hints = row.cells.tokens(u"hints");
        CatalogHull hull{.id = row.cells.id(),
                         .mod = row.mod,
                         .name = row.cells.text(u"name").toStdString(),
                         .designation = row.cells.text(u"designation").toStdString(),
                         .figures = {.maxSpeed = figure(u"max speed"),
                                     .acceleration = figure(u"acceleration"),
                                     .deceleration = figure(u"deceleration"),
                                     .maxTurnRate = figure(u"max turn rate"),
                                     .turnAcceleration = figure(u"turn acceleration"),
                                     .mass = figure(u"mass")},
                         .fighterBays = clampedCount(figure(u"fighter bays"), 0, maxFighterWingsPerShip),
                         .hints = {hints.begin(), hints.end()}};
        readShipFile(ship, hull);
        orWarn(m_warnings, [&] { readShipShape(ship, hull); });
        findSprite(ship, hull);
        return hull;
    }

    CatalogWeapon weapon(JsonObject& spec, const TableRow& row)
    {
        const auto ammo = row.cells.number(u"ammo", m_warnings);
        const auto isPointDefence = [](const std::string& hint) {
            return hint == "PD" || hint == "PD_ONLY" || hint == "PD_ALSO";
        };
        // The row's own "type" is the kind of damage.
        return {row.mod,
                {.type = spec.at("type").choice<WeaponType>(),
                 .range = row.cells.number(u"range", m_warnings).value_or(0),
                 .ammo = ammo ? std::optional(clampedCount(*ammo, 0, std::numeric_limits<int>::max()))
                              : std::nullopt,
                 .pointDefence = std::ranges::any_of(row.cells.tokens(u"hints"), isPointDefence)}};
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
