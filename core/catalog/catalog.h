#pragma once

#include "core/catalog/mod_list.h"
#include "core/io/hull_sprite.h"
#include "core/io/load_progress.h"
#include "core/model/geometry.h"
#include "core/model/ship_spec.h"

#include <map>
#include <memory>
#include <set>

namespace echelon {

template <class Value>
using ById = std::map<std::string, Value, std::less<>>;

/// What is mounted on a hull, in the game's ids.
struct Fitting {
    ById<std::string> weapons;      ///< By slot.
    std::vector<std::string> wings; ///< An empty id is an empty bay.
    std::set<std::string> hullMods;
    std::set<std::string> suppressedHullMods; ///< Built in, but without effect.
    std::set<std::string> sMods;
    int vents = 0;
    int capacitors = 0;

    bool operator==(const Fitting&) const = default;
};

/// A hull's weapon slot.
struct WeaponMount {
    WeaponType type = WeaponType::Universal;
    WeaponSize size = WeaponSize::Small;
    Vec2 place;
    double angle = 0;
    double arc = 360;
};

/// A hull or a skin, with its figures as the files give them.
struct CatalogHull {
    std::string id;
    QString mod; ///< The name of its folder; empty for the core.
    std::string name;
    std::string designation;
    std::optional<HullSize> size; ///< None for a fighter.
    HullFigures figures;
    Defences defences;
    double dp = 0;
    int fighterBays = 0;
    std::set<std::string> hints;
    std::set<std::string> tags;
    ById<WeaponMount> mounts;
    Fitting builtIn;
    HullSprite sprite;
    std::vector<Vec2> outline; ///< su from the ship's position, with +x forward and +y to port. May be empty.

    /// False for fighters, stations and modules, which a hull browser leaves out.
    bool joinsFleets() const;
    /// The name; for a hull that has none, the designation, or else the id.
    const std::string& label() const
    {
        if (!name.empty())
            return name;
        return designation.empty() ? id : designation;
    }
};

struct CatalogWeapon {
    QString mod;
    Weapon weapon;
    WeaponType mountType = WeaponType::Ballistic;
    bool isStrike = false;
};

struct CatalogWing {
    int count = 1;
    std::string variantId;
    double ordnancePoints = 0;
    FighterCraft craft; ///< Without what its variant says.
};

struct CatalogHullMod {
    std::string name;
    bool isDMod = false;
    bool isInCore = false;
};

struct StockVariant {
    std::string id;
    std::string hullId;
    std::string name;
    Fitting fitting;
};

/// The kinds of ship between which a faction's doctrine divides a fleet.
enum class DoctrineKind : std::uint8_t { Warship, Carrier, Phase };

constexpr auto enumKeys(DoctrineKind /*tag*/)
{
    return keyList("warships", "carriers", "phaseShips");
}

struct FactionShip {
    std::string variantId;
    DoctrineKind kind = DoctrineKind::Warship;
    HullSize size = HullSize::Frigate; ///< Of the place that it fills.
    double weight = 1;
    double dp = 1;
};

struct Faction {
    std::string id;
    std::string name;
    std::vector<FactionShip> ships;
    EnumTable<DoctrineKind, double> shares;
    int shipSize = 3;   ///< From 1 to 5.
    int aggression = 2; ///< From 1 to 5.

    /// Of its ships that have no officer.
    Personality personality() const;
};

/// What an install holds. An empty catalog serves where there is no game.
struct Catalog {
    std::vector<ModInfo> mods; ///< Those that loaded, in load order.
    ById<CatalogHull> hulls;
    ById<CatalogWeapon> weapons;
    ById<CatalogWing> wings;
    ById<CatalogHullMod> hullMods;
    ById<std::string> skillNames;
    ById<StockVariant> variants;
    ById<Faction> factions;         ///< Those that can field a fleet.
    ById<std::string> factionNames; ///< Of them all.
    Warnings warnings;              ///< What cost a ship or a figure, with the cause.

    /// Also finds a hull by the id of its damaged form. Null if there is none.
    const CatalogHull* hull(std::string_view id) const;
    std::vector<const StockVariant*> variantsOf(const CatalogHull& hull) const;
    /// The id, for one that has no name.
    std::string hullModName(const std::string& id) const;
};

/// Without the long tail of digits that arithmetic leaves, since people read design files.
double tidied(double figure);

/// It keeps the catalog alive.
SpriteSource spritesOf(std::shared_ptr<const Catalog> catalog);

/// The game makes up the id "wolf_default_D" for a damaged "wolf".
std::string_view undamagedHullId(std::string_view id);

/// Reads the core and the enabled mods, on any thread. Throws a FileError only if the core is broken.
Catalog loadCatalog(const GameInstall& install, const LoadProgress& progress = {});

/// Reads one mod without the core. Throws a FileError if the mod is broken.
Catalog loadModCatalog(const QString& folder);

template <class Value>
const Value* findById(const ById<Value>& values, std::string_view id)
{
    const auto found = values.find(id);
    return found == values.end() ? nullptr : &found->second;
}

} // namespace echelon
