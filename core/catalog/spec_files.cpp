#include "core/catalog/spec_files.h"

#include "core/base/find.h"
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

/// A word that the game would not know costs only that detail.
template <class Enum>
Enum choiceOr(JsonObject& object, std::string_view key, Enum fallback)
{
    return fromKey<Enum>(object.text(key)).value_or(fallback);
}

void changeMount(JsonObject slot, WeaponMount& mount)
{
    mount.type = choiceOr(slot, "type", mount.type);
    mount.size = choiceOr(slot, "size", mount.size);
    mount.angle = slot.number("angle", anyFigure, mount.angle);
    if (std::abs(mount.angle) > 360)
        mount.angle = std::fmod(mount.angle, 360);
    mount.arc = slot.number("arc", anyFigure, mount.arc);
    if (const auto places = pointList(slot, "locations"); !places.empty())
        mount.place = {tidied(places.front().x), tidied(places.front().y)};
}

bool collidesWithFriends(JsonObject& spec)
{
    return contains(keyList("", "RAY", "PROJECTILE_FF", "MISSILE_FF"), spec.text("collisionClass"));
}

int countAt(JsonObject& object, std::string_view key)
{
    return static_cast<int>(std::clamp<double>(object.number(key, anyFigure, 0), 0, maxSpecItems));
}

ProjectileFigures burstOf(JsonObject& projectile)
{
    const auto spec = projectile.find("behaviorSpec");
    if (!spec)
        return {};
    JsonObject behaviour = spec->object();
    // The game turns a fuse off with a range below zero.
    const auto amount = [&](std::string_view key) {
        return std::max(0.0, behaviour.number(key, {-1e9, 1e9}, 0));
    };
    if (behaviour.text("behavior") == "PROXIMITY_FUSE")
        return {.burstRange = amount("range")};
    if (behaviour.text("behavior") != "MIRV")
        return {};
    return {.burstRange = amount("splitRange"),
            .warheads = static_cast<int>(std::min<double>(maxWarheads, amount("numShots"))),
            .warheadDamage = amount("damage")};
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
    hull.defences.shieldRadius = ship.number("shieldRadius", anyFigure, 0);
    hull.outline = pointList(ship, "bounds");
}

void readShipMounts(JsonObject& ship, CatalogHull& hull, Warnings& warnings)
{
    for (const JsonValue& item : ship.items("weaponSlots", maxSpecItems)) {
        orWarn(warnings, [&] {
            // Of two slots with one id, the first holds the weapon.
            if (const auto [mount, isNew] = hull.mounts.try_emplace(item.object().text("id")); isNew)
                changeMount(item.object(), mount->second);
        });
    }
}

void applySkinFile(JsonObject& skin, CatalogHull& hull)
{
    if (const auto name = skin.find("hullName"))
        hull.name = name->text();
    hull.figures.maxSpeed = skin.number("maxSpeed", anyFigure, hull.figures.maxSpeed);
    hull.fighterBays = skin.wholeNumber("fighterBays", 0, maxSpecItems, hull.fighterBays);
    hull.dp = skin.number("suppliesToRecover", anyFigure, hull.dp);
    hull.defences.shieldEfficiency =
        skin.number("shieldEfficiency", anyFigure, hull.defences.shieldEfficiency);
    if (const auto changes = skin.find("weaponSlotChanges")) {
        for (const auto& [slot, change] : changes->object().members()) {
            if (const auto mount = hull.mounts.find(slot); mount != hull.mounts.end())
                changeMount(change.object(), mount->second);
        }
    }
    // Factions know a skin by its own tags alone.
    hull.tags.clear();
    if (const auto tags = skin.find("tags"); tags && tags->isList())
        addIds(skin, "tags", hull.tags);

    removeIds(skin, "removeWeaponSlots", hull.mounts);
    removeIds(skin, "removeBuiltInWeapons", hull.builtIn.weapons);
    removeIds(skin, "removeWeaponSlots", hull.builtIn.weapons);
    removeIds(skin, "removeBuiltInMods", hull.builtIn.hullMods);
    removeIds(skin, "removeHints", hull.hints);
    for (const std::string& wing : idList(skin, "removeBuiltInWings"))
        std::erase(hull.builtIn.wings, wing);

    addBuiltIns(skin, hull.builtIn);
    addIds(skin, "addHints", hull.hints);

    // A skin that takes bays away, such as the pirates' Venture, takes the base hull's fighters with them.
    std::vector<std::string>& wings = hull.builtIn.wings;
    if (skin.find("fighterBays").has_value() && std::ssize(wings) > hull.fighterBays)
        wings.erase(wings.begin(), wings.end() - hull.fighterBays);
}

StockVariant readVariantFile(JsonObject& variant)
{
    StockVariant stock{.id = variant.at("variantId").text(),
                       .hullId = variant.at("hullId").text(),
                       .name = variant.text("displayName"),
                       .fitting = {.wings = idList(variant, "wings"),
                                   .vents = countAt(variant, "fluxVents"),
                                   .capacitors = countAt(variant, "fluxCapacitors")}};
    for (const JsonValue& group : variant.items("weaponGroups", maxSpecItems))
        addBySlot(group.object().find("weapons"), stock.fitting.weapons);
    for (const std::string_view key : {"hullMods", "permaMods", "sMods"})
        addIds(variant, key, stock.fitting.hullMods);
    addIds(variant, "suppressedMods", stock.fitting.suppressedHullMods);
    for (const std::string_view key : {"sMods", "sModdedBuiltIns"})
        addIds(variant, key, stock.fitting.sMods);
    return stock;
}

WeaponFile readWeaponFile(JsonObject& weapon)
{
    WeaponFile file{.type = weapon.at("type").choice<WeaponType>(),
                    .size = choiceOr(weapon, "size", WeaponSize::Small),
                    .isBeam = sameKey(weapon.text("specClass"), "beam"),
                    .hitsFriends = collidesWithFriends(weapon),
                    .projectileId = weapon.text("projectileSpecId")};
    file.mountType = choiceOr(weapon, "mountTypeOverride", file.type);
    if (const std::string mode = weapon.text("barrelMode"); mode == "LINKED")
        file.barrels = std::max(1, static_cast<int>(weapon.items("turretOffsets", maxSpecItems).size() / 2));
    else if (mode == "DUAL_LINKED")
        file.barrels = 2;
    return file;
}

Projectile readProjectileFile(JsonObject& projectile)
{
    return {.hitsFriends = collidesWithFriends(projectile),
            .canSteer =
                sameKey(projectile.text("specClass"), "missile") &&
                !contains(keyList("ROCKET", "BOMB", "BOMB_WITH_SLOW"), projectile.text("missileType")),
            .figures = burstOf(projectile)};
}

} // namespace echelon
