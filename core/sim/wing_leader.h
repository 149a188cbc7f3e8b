#pragma once

#include "core/control/controller.h"
#include "core/world/desired_motion.h"

// The commander of a formation, who stands for a player: the grid moves and turns with that one ship.
namespace echelon {

/// Keeps the wing's front to the enemy, and closes until most of its guns reach. None if the formation
/// steers no ship, if the wing has no gunship, or if no enemy is left.
std::optional<DesiredMotion> leadWing(const World& world, const Controller& controller, bool isFighting);

/// Whether the ships just lost make a player turn the formation off. The mod would hold the wing around the
/// commander's wreck, and no wing is quick enough to run down the enemy's last carriers and missile ships.
bool endsTheFormation(const World& world, ShipIndex commander);

} // namespace echelon
