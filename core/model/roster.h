#pragma once

#include "core/model/design.h"

// The roster is the ships that deploy.
namespace echelon {

constexpr int maxBudget = 100'000; ///< DP

/// False for a ship that is mothballed or lost.
bool canDeploy(const ShipSpec& ship);

double deployedDp(const Design& design);

/// The budget is no bar: a roster may exceed it.
void setDeployed(Design& design, const ShipId& ship, bool isDeployed);

/// Starts anew: the flagship, the warships that wings and escort groups name, and then the best warships
/// that fit the budget.
void pickRoster(Design& design);

/// Keeps the ticks that it can: over the budget, the least useful ships stay home; under it, the best
/// warships that fit join.
void fitRosterToBudget(Design& design);

/// After a refresh has replaced `oldFleet`. Ships keep their ticks, and new warships join if they fit. A
/// fleet that never had a roster gets one.
void keepRoster(Design& design, const std::vector<ShipSpec>& oldFleet);

/// Adds the warships that wings and escort groups name.
void deployNamedShips(Design& design);

} // namespace echelon
