#pragma once

#include "core/catalog/catalog.h"
#include "core/catalog/game_data.h"
#include "core/catalog/spec_files.h"

// What Echelon takes from the rows of the game's tables.
namespace echelon {

class JsonObject;

/// All but what its .ship file says.
CatalogHull hullOfRow(const TableRow& row, Warnings& warnings);

CatalogWeapon weaponOfRow(const TableRow& row, JsonObject& spec, const ById<Projectile>& projectiles,
                          Warnings& warnings);

CatalogWing wingOfRow(const TableRow& row, Warnings& warnings);
CatalogHullMod hullModOfRow(const TableRow& row);

} // namespace echelon
