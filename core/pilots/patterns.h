#pragma once

#include "core/pilots/craft.h"

// The flight patterns that the modes are made of. Each gives a velocity of at most `speed`.
namespace echelon {

/// 1 is counter-clockwise and -1 clockwise. An orbit with 0 only keeps its distance.
using Sense = double;

/// Circles `centre` with `gap` between the hulls.
Vec2 orbit(const Craft& self, const Body& centre, double gap, Sense sense, double speed);

/// Circles the middle of the zone at the present distance.
Vec2 roundTheZone(const Craft& self, Sense sense, double speed);

/// Stops at `point`.
Vec2 arriveAt(const Craft& self, Vec2 point, double speed);

/// Flies at where the target will be or, if it is too fast to be caught so, cuts round the zone's middle.
Vec2 pursue(const Craft& self, const Body& target, double speed);

/// The point near the zone's edge on the other side from enemies whose middle is at `enemies`.
Vec2 refugeFrom(const Craft& self, Vec2 enemies, double zoneRadius);

} // namespace echelon
