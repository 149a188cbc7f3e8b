#pragma once

#include "core/model/design.h"

#include <map>

namespace echelon {

/// Everywhere that a design names one ship.
struct Assignment {
    std::vector<WingIndex> wings;
    bool isPrincipal = false;
    std::optional<EscortRole> role;
    ShipId principal; ///< Whom it escorts, if it has a role.

    bool isInGroup() const { return isPrincipal || role; }
};

/// By ship id. A ship that is named nowhere has no entry.
std::map<ShipId, Assignment> assignments(const Design& design);

/// A ship that an edit moved between the wings and the escort groups, which exclude each other.
struct Transfer {
    ShipId ship;
    Assignment before;
};

std::vector<Transfer> transfers(const Design& before, const Design& after);

} // namespace echelon
