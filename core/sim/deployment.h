#pragma once

#include "core/control/controller.h"

namespace echelon {

/// The design, less its scenarios and the ships that do not fly. Leaving them out changes no binding.
Design withDeployedShipsOnly(const Design& design, RuleSet ruleSet);

/// For each friendly ship, a place behind the grid, where it waits whenever the mod has no station for it.
std::vector<Offset> spareShipOffsets(const World& world, const Controller& controller);

/// Puts the commander at the origin and everyone else at rest on a station or a place.
void placeAtStart(World& world, const Controller& controller, std::span<const Offset> spareOffsets);

/// Puts the fleet where it starts with no formation.
void placeInRanks(World& world, std::span<const ShipSpec> fleet);

/// Moves each slot ship to a random point within its outer leash that is clear of the other ships.
void scatterSlotShips(World& world, const Controller& controller, Random random);

/// The fleet as it would start in this wing, with the commander at the origin. It points into the design.
World worldAtRest(const Design& design, RuleSet ruleSet, WingIndex wing);

} // namespace echelon
