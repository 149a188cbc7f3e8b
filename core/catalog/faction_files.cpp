#include "core/catalog/faction_files.h"

#include "core/base/find.h"
#include "core/catalog/outfitting.h"
#include "core/catalog/spec_reader.h"
#include "core/io/json_reader.h"
#include "core/io/utf8.h"

#include <nlohmann/json.hpp>

namespace echelon {
namespace {

constexpr Limits weightLimits{-1e9, 1e9};
constexpr int maxFactionItems = 100'000;
constexpr double priorityWeight = 4;

struct ShipRole {
    std::string_view key;
    DoctrineKind kind;
    HullSize size;
};

constexpr std::array<ShipRole, 11> shipRoles{{
    {"combatSmall", DoctrineKind::Warship, HullSize::Frigate},
    {"combatMedium", DoctrineKind::Warship, HullSize::Destroyer},
    {"combatLarge", DoctrineKind::Warship, HullSize::Cruiser},
    {"combatCapital", DoctrineKind::Warship, HullSize::Capital},
    {"carrierSmall", DoctrineKind::Carrier, HullSize::Destroyer},
    {"carrierMedium", DoctrineKind::Carrier, HullSize::Cruiser},
    {"carrierLarge", DoctrineKind::Carrier, HullSize::Capital},
    {"phaseSmall", DoctrineKind::Phase, HullSize::Frigate},
    {"phaseMedium", DoctrineKind::Phase, HullSize::Destroyer},
    {"phaseLarge", DoctrineKind::Phase, HullSize::Cruiser},
    {"phaseCapital", DoctrineKind::Phase, HullSize::Capital},
}};

using MaybeJson = std::optional<JsonValue>;

MaybeJson within(const MaybeJson& object, std::string_view key)
{
    return object && !object->isList() ? object->object().find(key) : std::nullopt;
}

void addWeights(const MaybeJson& object, ById<double>& weights)
{
    if (!object || object->isList())
        return;
    for (const auto& [key, value] : object->object().members()) {
        if (!key.starts_with("fallback") && key != "includeDefault")
            weights[key] = value.number(weightLimits);
    }
}

ById<double> weightsIn(const MaybeJson& object)
{
    ById<double> weights;
    addWeights(object, weights);
    return weights;
}

/// Hulls that are named by id or by tag.
class HullList {
public:
    explicit HullList(const MaybeJson& object)
        : m_ids(textsIn(within(object, "hulls")))
        , m_tags(textsIn(within(object, "tags")))
    {
    }

    bool has(const CatalogHull& hull) const
    {
        return m_ids.contains(hull.id) ||
               std::ranges::any_of(hull.tags, [&](const std::string& tag) { return m_tags.contains(tag); });
    }

private:
    static std::set<std::string> textsIn(const MaybeJson& list)
    {
        std::set<std::string> texts;
        if (list && list->isList()) {
            for (const JsonValue& item : list->items(maxFactionItems)) {
                if (!item.isNull())
                    texts.insert(item.text());
            }
        }
        return texts;
    }

    std::set<std::string> m_ids;
    std::set<std::string> m_tags;
};

/// How much one faction likes each variant.
class FactionTaste {
public:
    FactionTaste(const Catalog& catalog, const JsonValue& file)
        : m_catalog(catalog)
        , m_known(within(file, "knownShips"))
        , m_favoured(within(file, "priorityShips"))
        , m_byHull(weightsIn(within(within(file, "hullFrequency"), "hulls")))
        , m_byTag(weightsIn(within(within(file, "hullFrequency"), "tags")))
        , m_overrides(weightsIn(within(file, "variantOverrides")))
    {
        for (const auto& [id, weight] : m_overrides) {
            if (const StockVariant* variant = findById(catalog.variants, id))
                m_overriddenHulls.insert(variant->hullId);
        }
    }

    double weightOf(const StockVariant& variant, double weight) const
    {
        const CatalogHull* hull = m_catalog.hull(variant.hullId);
        if (!hull || !hull->joinsFleets() || !m_known.has(*hull))
            return 0;
        if (m_overriddenHulls.contains(variant.hullId))
            weight = valueOr(m_overrides, variant.id, 0);
        for (const std::string& tag : hull->tags)
            weight *= valueOr(m_byTag, tag, 1);
        return weight * valueOr(m_byHull, hull->id, 1) * (m_favoured.has(*hull) ? priorityWeight : 1);
    }

private:
    static double valueOr(const ById<double>& values, const std::string& id, double fallback)
    {
        const double* value = findById(values, id);
        return value ? *value : fallback;
    }

    const Catalog& m_catalog;
    HullList m_known;
    HullList m_favoured;
    ById<double> m_byHull;
    ById<double> m_byTag;
    ById<double> m_overrides;
    std::set<std::string> m_overriddenHulls;
};

class FactionLoader {
public:
    explicit FactionLoader(const Catalog& catalog)
        : m_catalog(catalog)
    {
    }

    void readUsualRoles(const JsonValue& file)
    {
        for (const ShipRole& role : shipRoles)
            addWeights(within(file, role.key), m_usualRoles[std::string(role.key)]);
    }

    Faction faction(const JsonValue& file)
    {
        JsonObject object = file.object();
        const auto doctrine = [&](std::string_view key, int least, int usual) {
            const MaybeJson value = within(within(file, "factionDoctrine"), key);
            return value ? static_cast<int>(std::clamp<double>(value->number(weightLimits), least, 5))
                         : usual;
        };
        Faction faction{.id = object.at("id").text(),
                        .shares = {doctrine("warships", 0, 4) * 1.0, doctrine("carriers", 0, 2) * 1.0,
                                   doctrine("phaseShips", 0, 1) * 1.0},
                        .shipSize = doctrine("shipSize", 1, 3),
                        .aggression = doctrine("aggression", 1, 2)};
        // The game writes some names as they stand within a sentence.
        const QString name =
            toQString(object.text("displayName").empty() ? faction.id : object.text("displayName"));
        faction.name = (name.left(1).toUpper() + name.mid(1)).toStdString();
        addShips(faction, file);
        dropSharesWithoutShips(faction);
        return faction;
    }

private:
    void addShips(Faction& faction, const JsonValue& file)
    {
        const FactionTaste taste(m_catalog, file);
        for (const ShipRole& role : shipRoles) {
            ById<double> weights = m_usualRoles[std::string(role.key)];
            addWeights(within(within(file, "shipRoles"), role.key), weights);
            for (const auto& [id, listedWeight] : weights) {
                const StockVariant* variant = findById(m_catalog.variants, id);
                const double weight = variant ? taste.weightOf(*variant, listedWeight) : 0;
                if (const double dp = weight > 0 ? fightingDp(*variant) : 0; dp > 0)
                    faction.ships.push_back({id, role.kind, role.size, weight, dp});
            }
        }
    }

    static void dropSharesWithoutShips(Faction& faction)
    {
        for (const DoctrineKind kind : allOf<DoctrineKind>()) {
            if (!findBy(faction.ships, &FactionShip::kind, kind))
                faction.shares[kind] = 0;
        }
        if (faction.shares == decltype(faction.shares)() && !faction.ships.empty())
            faction.shares[faction.ships.front().kind] = 1;
    }

    /// 0 for a ship that would not fight.
    double fightingDp(const StockVariant& variant)
    {
        const auto [known, isNew] = m_dpOfVariant.try_emplace(variant.id);
        if (isNew) {
            const ShipSpec ship = outfitVariant(m_catalog, variant);
            const bool isArmed = !ship.weapons.empty() || ship.isCarrier();
            known->second = isArmed && usualCombatRole(ship) != CombatRole::Civilian ? ship.dp : 0;
        }
        return known->second;
    }

    const Catalog& m_catalog;
    ById<ById<double>> m_usualRoles;
    ById<double> m_dpOfVariant;
};

} // namespace

void loadFactions(Catalog& catalog, GameData& data, SpecReader& reader)
{
    FactionLoader loader(catalog);
    reader.readEach({data.layersOf(QStringLiteral("data/world/factions/default_ship_roles.json"))},
                    [&](std::unique_ptr<JsonFile> file, const SpecLayers& /*layers*/) {
                        loader.readUsualRoles(file->root());
                    });

    std::vector<SpecLayers> files;
    for (const auto& [path, row] : data.rows(GameTable::Factions)) {
        if (const auto relative = DataFolder::normalised(toQString(path)))
            files.push_back(data.layersOf(*relative));
    }
    reader.readEach(files, [&](std::unique_ptr<JsonFile> file, const SpecLayers& /*layers*/) {
        Faction faction = loader.faction(file->root());
        catalog.factionNames.try_emplace(faction.id, faction.name);
        if (!faction.ships.empty() && faction.id != "player")
            catalog.factions.try_emplace(std::string(faction.id), std::move(faction));
    });
}

} // namespace echelon
