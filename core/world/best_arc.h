#pragma once

#include "core/model/ship_spec.h"

namespace echelon {

/// A hull at fighting range is this wide, as a share of its distance, so that fixed guns bear on it.
constexpr double targetWidth = 0.1;

/// How a ship brings the most fire to bear.
struct BestArc {
    double bearing = 0;       ///< Degrees anticlockwise from the bow, at which it wants its target.
    bool hasTwoSides = false; ///< The same bearing on the other side is about as good.
    double range = 0;         ///< su from the weapons, at which most of that fire reaches. 0 if unarmed.
    double longestRange = 0;  ///< Of the weapons that count toward it.
};

/// Judged by its guns. A ship with none is judged by its missiles, or else by its point defence.
BestArc bestArcOf(const ShipSpec& ship);

} // namespace echelon
