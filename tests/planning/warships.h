#pragma once

#include "core/model/design.h"

namespace echelon::test {

/// With the median figures of its size, and a turret that suits its role.
ShipSpec warship(const ShipId& id, HullSize size, CombatRole role);

/// 205 DP: a capital flagship, four cruisers of the line, two flankers, two carriers and a missile ship. A
/// tanker and a mothballed capital stay home.
Design battleFleet();

/// A flagship and so many more, of any size and role but civilian.
Design mixedFleet(unsigned seed, int ships);

/// The rows from the front, with each ship's initial in its cell.
std::string pictureOf(const Wing& wing);

bool isSymmetrical(const Wing& wing);

} // namespace echelon::test
