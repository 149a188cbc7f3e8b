#pragma once

#include "core/model/design.h"

// Edits keep the design's rules. One that cannot be done changes nothing.
namespace echelon {

/// Makes the ship a principal, taking it out of every wing and out of the group that it escorts in.
void addGroup(Design& design, const ShipId& principal);

/// Takes the ship out of every wing and any other group, and starts the principal's group if need be.
/// False if the group is full or the ship is the principal.
bool addEscort(Design& design, const ShipId& principal, const ShipId& ship, EscortRole role);

/// Moves an escort within its group. Slot order decides which station it takes.
void moveEscort(EscortGroup& group, int from, int to);

/// A principal's group ends with it.
void leaveGroup(Design& design, const ShipId& ship);

/// SUPPORT for a ship with missiles or fighters to send, else GUARD.
EscortRole naturalRole(const ShipSpec& ship);

} // namespace echelon
