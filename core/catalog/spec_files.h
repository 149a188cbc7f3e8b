#pragma once

#include "core/catalog/catalog.h"

// What Echelon takes from .ship, .skin, .variant, .wpn and .proj files, once they are merged. Faults are
// FileErrors.
namespace echelon {

class JsonObject;

/// Fills in what a .ship file says of the hull's size and built-in fitting.
void readShipFile(JsonObject& ship, CatalogHull& hull);

/// Fills in the outline and the sprite's centre, without which a hull still flies.
void readShipShape(JsonObject& ship, CatalogHull& hull);

/// Fills in the weapon slots. A faulty one is a warning.
void readShipMounts(JsonObject& ship, CatalogHull& hull, Warnings& warnings);

/// Turns a copy of the base hull into the skin, but for its id and sprite.
void applySkinFile(JsonObject& skin, CatalogHull& hull);

StockVariant readVariantFile(JsonObject& variant);

struct WeaponFile {
    WeaponType type = WeaponType::Ballistic;
    WeaponType mountType = type;
    WeaponSize size = WeaponSize::Small;
    bool isBeam = false;
    bool hitsFriends = true; ///< For a beam.
    int barrels = 1;         ///< That fire together.
    std::string projectileId;
};

WeaponFile readWeaponFile(JsonObject& weapon);

struct Projectile {
    bool hitsFriends = true;
    bool canSteer = false;
    ProjectileFigures figures; ///< Without the speed and the hitpoints, which are in the table.
};

Projectile readProjectileFile(JsonObject& projectile);

} // namespace echelon
