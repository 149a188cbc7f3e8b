#pragma once

#include "core/pilots/craft.h"

// How a ship's pilot uses its guns: from what range, and with which side to the enemy.
namespace echelon {

/// su between the hulls, from its weapons and its officer's personality. None if it is unarmed.
std::optional<double> fightingGap(const Ship& ship, const Body& target, double targetShieldRadius);

/// Whether it should open the range to shed flux, given whether it has been doing so.
bool backsOff(const Ship& ship, Personality personality, bool isBackingOff);

/// Flankers work round their target. Other ships keep their place in the line.
bool circlesItsTarget(const Ship& ship);

/// The facing that turns its best arc to the target once that is near, and its bow until then.
double fightingFacing(const Ship& ship, const Body& target);

} // namespace echelon
