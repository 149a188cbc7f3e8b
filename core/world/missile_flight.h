#pragma once

#include "core/world/world.h"

namespace echelon {

/// Sends `missile` from its position toward `aim`, with fuel for somewhat more than `reach`.
void launchMissile(World& world, Missile missile, Vec2 aim, double reach, bool isGuided);

void hitMissile(Missile& missile, double damage);

/// Steers and moves every missile through one step, and removes those that hit or burn out.
void flyMissiles(World& world);

} // namespace echelon
