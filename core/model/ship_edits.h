#pragma once

#include "core/model/ship_spec.h"

#include <functional>

namespace echelon {

/// Sets a figure. A ship from the game remembers the game's value, so that it can be reset.
void typeFigure(ShipSpec& ship, Figure figure, double value);
void resetFigure(ShipSpec& ship, Figure figure);
bool isTyped(const ShipSpec& ship, Figure figure);

/// The same for a change to its weapons or fighters.
void editArms(ShipSpec& ship, const std::function<void(ShipSpec&)>& change);
void resetArms(ShipSpec& ship);

/// Choosing the usual role lets it follow a refit again.
void chooseRole(ShipSpec& ship, CombatRole role);

/// Gives a ship that was just imported again what the player had set on it: typed figures and weapons, its
/// role and the Battle Manual's figures. If the import did not know the hull, the ship also keeps what was
/// known before.
void keepPlayersChoices(ShipSpec& fresh, const ShipSpec& old);

} // namespace echelon
