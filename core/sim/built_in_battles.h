#pragma once

#include "core/model/design.h"

// Each takes a design that holds only deployed ships, and fits the enemy to its size and strength.
namespace echelon {

/// Raiders with practice rounds press the escorts and then leave, which shows each escort's whole cycle.
Scenario contactFor(const Design& design);
/// An even line that holds a grid of its own, met head on.
Scenario skirmishFor(const Design& design, double pace);
/// Strikers on one flank, and a second wave of rammers astern.
Scenario ambushFor(const Design& design, double pace);
/// Distant carriers behind a screen.
Scenario carrierStrikeFor(const Design& design, double pace);
/// Two waves go for a base beside the fleet.
Scenario baseDefenceFor(const Design& design);

} // namespace echelon
