#include "core/catalog/catalog.h"

namespace echelon {

bool CatalogHull::joinsFleets() const
{
    // Many modules lack the hint, but none has an engine.
    return size && figures.maxSpeed > 0 && !hints.contains("STATION") && !hints.contains("MODULE");
}

Personality Faction::personality() const
{
    constexpr std::array byAggression{Personality::Cautious, Personality::Steady, Personality::Aggressive,
                                      Personality::Aggressive, Personality::Reckless};
    return byAggression.at(aggression - 1);
}

const CatalogHull* Catalog::hull(std::string_view id) const
{
    const CatalogHull* exact = findById(hulls, id);
    return exact ? exact : findById(hulls, undamagedHullId(id));
}

std::vector<const StockVariant*> Catalog::variantsOf(const CatalogHull& hull) const
{
    std::vector<const StockVariant*> found;
    for (const auto& [id, variant] : variants) {
        if (undamagedHullId(variant.hullId) == hull.id)
            found.push_back(&variant);
    }
    return found;
}

std::string Catalog::hullModName(const std::string& id) const
{
    const CatalogHullMod* known = findById(hullMods, id);
    return known && !known->name.empty() ? known->name : id;
}

double tidied(double figure)
{
    return std::round(figure * 10'000) / 10'000;
}

std::string_view undamagedHullId(std::string_view id)
{
    constexpr std::string_view suffix = "_default_D";
    return id.ends_with(suffix) ? id.substr(0, id.size() - suffix.size()) : id;
}

SpriteSource spritesOf(std::shared_ptr<const Catalog> catalog)
{
    return [catalog = std::move(catalog)](std::string_view id) {
        const CatalogHull* hull = catalog->hull(id);
        return hull && !hull->sprite.path.isEmpty() ? &hull->sprite : nullptr;
    };
}

} // namespace echelon
