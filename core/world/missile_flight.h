#pragma once

#include "core/world/world.h"

namespace echelon {

/// Sends `missile` from its position toward `aim`, with fuel for somewhat more than its launcher's reach.
void launchMissile(World& world, Missile missile, Vec2 aim);

void hitMissile(Missile& missile, double damage);

/// Steers and moves every missile through one step, and removes those that hit or burn out.
void flyMissiles(World& world);

} // namespace echelon
