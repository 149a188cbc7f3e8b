#pragma once

#include "core/world/world.h"

// Launching, docking and re-arming.
namespace echelon {

/// Puts every ship's fighter wings aboard, ready to launch.
void embarkSquadrons(World& world);

/// Alive, with under 100% system damage and under 50% hull damage.
bool takesFighters(const Ship& carrier);

/// Its carrier takes fighters, and neither has been under fire of late.
bool mayReturn(const World& world, UnitIndex unit);

/// Docks if the squadron may return and is near enough.
void tryToDock(World& world, UnitIndex unit, double skill);

/// One step for a squadron that is not in space. A carrier replaces one that is lost, and a docked one
/// is lost with its carrier.
void serviceSquadron(World& world, Squadron& squadron, double skill);

/// Does nothing unless it is docked and re-armed.
void launch(const World& world, Squadron& squadron);

} // namespace echelon
