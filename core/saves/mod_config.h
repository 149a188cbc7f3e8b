#pragma once

#include "core/model/design.h"

#include <nlohmann/json_fwd.hpp>

// The wings and escorts in the mod's own shape, as they travel to the bridge and back.
namespace echelon {

class JsonValue;

/// All 441 cells, and six slots in each group.
nlohmann::ordered_json modConfigJson(const Design& design);

/// A design without a fleet, whose empty cells and slots are still in it.
Design readModConfig(const JsonValue& value);

/// Takes out the empty cells, escort slots and groups.
void dropEmptyDebris(Design& design);

/// What the mod would keep of a design, without the empty slots and groups.
Formations formationsOf(const Design& design);

/// Gives the design these wings, escorts and spacing. Wings keep their names, and slots that stay as they
/// are keep what only Echelon knows of them.
void takeFormations(Design& design, const Formations& formations);

/// The mod counts tightness from 1.
Tightness tightnessOfLevel(int level);

} // namespace echelon
