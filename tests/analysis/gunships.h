#pragma once

#include "core/model/design.h"

namespace echelon::test {

/// A turret at the ship's centre, unless an arc is given.
Weapon gunOf(double range, double damagePerSecond, double angle = 0, double arc = 360);
Weapon guidedMissileOf(double range, double damagePerSecond);

/// As fleetOf(), but each ship is a slow cruiser of radius 100 and 10 DP, with one gun of 100 damage a second
/// that reaches 1000 su. The spacing is 500, and wing 1 holds the slots.
Design gunships(int besidesFlagship, std::vector<Slot> slots = {});

} // namespace echelon::test
