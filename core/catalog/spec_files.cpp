#include "core/catalog/spec_files.h"

#include "core/io/json_reader.h"

namespace echelon {
namespace {

// Mods go far beyond what a design allows, so figures are clamped only when a hull becomes a ship.
constexpr Limits anyFigure{-1e12, 1e12};
constexpr int maxSpecItems = 100'000;

std::vector<std::string> idList(JsonObject& object, std::string_view key)
{
    return object.list(key, maxSpecItems, std::mem_fn(&JsonValue::text));
}

void addIds(JsonObject& object, std::string_view key, std::set<std::string>& ids)
{
    std::ranges::move(idList(object, key), std::inserter(ids, ids.end()));
}

template <class Keyed>
void removeIds(JsonObject& object, std::string_view key, Keyed& keyed)
{
    for (const std::string& id : idList(object, key))
        keyed.erase(id);
}

void addBySlot(const std::optional<JsonValue>& value, ById<std::string>& bySlot)
{
    if (!value)
        return;
    for (const auto& [slot, id] : value->object().members())
        bySlot[slot] = id.text();
}

void addBuiltIns(JsonObject& object, Fitting& fitting)
{
    addBySlot(object.find("builtInWeapons"), fitting.weapons);
    addIds(object, "builtInMods", fitting.hullMods);
    std::ranges::move(idList(object, "builtInWings"), std::back_inserter(fitting.wings));
}

std::vector<Vec2> pointList(JsonObject& object, std::string_view key)
{
    const std::vector<JsonValue> numbers = object.items(key, maxSpecItems);
    std::vector<Vec2> points;
    for (std::size_t index = 0; index + 1 < numbers.size(); index += 2)
        points.push_back({numbers[index].number(anyFigure), numbers[index + 1].number(anyFigure)});
    return points;
}

} // namespace

void readShipFile(JsonObject& ship, CatalogHull& hull)
{
    if (const JsonValue size = ship.at("hullSize"); !sameKey(size.text(), "FIGHTER"))
        hull.size = size.choice<HullSize>();
    hull.figures.collisionRadius = ship.number("collisionRadius", anyFigure, 0);
    addBuiltIns(ship, hull.builtIn);
}

void readShipShape(JsonObject& ship, CatalogHull& hull)
{
    // The file measures from the bottom left.
    if (const auto centre = pointList(ship, "center"); !centre.empty())
        hull.sprite.centre = {centre.front().x, ship.number("height", anyFigure, 0) - centre.front().y};
    hull.outline = pointList(ship, "bounds");
}

void applySkinFile(JsonObject& skin, CatalogHull& hull)
{
    if (const auto name = skin.find("hullName"))
        hull.name = name->text();
    hull.figures.maxSpeed = skin.number("maxSpeed", anyFigure, hull.figures.maxSpeed);
    hull.fighterBays = skin.wholeNumber("fighterBays", 0, maxSpecItems, hull.fighterBays);

    removeIds(skin, "removeBuiltInWeapons", hull.builtIn.weapons);
    removeIds(skin, "removeWeaponSlots", hull.builtIn.weapons);
    removeIds(skin, "removeBuiltInMods", hull.builtIn.hullMods);
    removeIds(skin, "removeHints", hull.hints);
    for (const std::string& wing : idList(skin, "removeBuiltInWings"))
        std::erase(hull.builtIn.wings, wing);

    addBuiltIns(skin, hull.builtIn);
    addIds(skin, "addHints", hull.hints);
}

StockVariant readVariantFile(JsonObject& variant)
{
    StockVariant stock{.id = variant.at("variantId").text(),
                       .hullId = variant.at("hullId").text(),
                       .name = variant.text("displayName"),
                       .fitting = {.wings = idList(variant, "wings")}};
    for (const JsonValue& group : variant.items("weaponGroups", maxSpecItems))
        addBySlot(group.object().find("weapons"), stock.fitting.weapons);
    for (const std::string_view key : {"hullMods", "permaMods", "sMods"})
        addIds(variant, key, stock.fitting.hullMods);
    addIds(variant, "suppressedMods", stock.fitting.suppressedHullMods);
    return stock;
}

} // namespace echelon
