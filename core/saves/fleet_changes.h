#pragma once

#include "core/model/design.h"

namespace echelon {

struct FleetChanges {
    std::vector<ShipId> lost;
    std::vector<ShipId> added;
    std::vector<ShipId> refitted; ///< With other weapons, fighters or hull mods.

    bool isEmpty() const { return lost.empty() && added.empty() && refitted.empty(); }
};

/// How the campaign's fleet, as `imported` has it, differs from the design's. Ships added by hand do not
/// count.
FleetChanges fleetChanges(const Design& design, const Design& imported);

} // namespace echelon
