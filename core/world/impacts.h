#pragma once

#include "core/world/world.h"

namespace echelon {

/// Eases overlapping ships apart by mass, and damages them while they close. It changes no velocity:
/// only a ram does that.
void resolveCollisions(World& world);

/// su between the hulls, drawn anew in each tick.
double ramDistance(const ShipSpec& rammer, ManualUnits units, Random& random);

/// One side of a ram.
struct Contestant {
    ShipIndex ship = noShip;
    double skill = 0;
};

/// If the rammer wins the contest, the impact is inelastic and damages both. Otherwise they bounce.
void ram(World& world, Contestant rammer, Contestant rammed);

/// One step of a ram's aftermath, at whose end the speed is cut to the ship's own.
void settleJolt(Ship& ship);

} // namespace echelon
