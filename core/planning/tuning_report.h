#pragma once

#include "core/planning/tuner.h"

// What there is to tell a player of a tuning.
namespace echelon {

struct SlotChange {
    WingIndex wing = 0;
    Occupant occupant;
    Cell from;
    Cell to;
    std::optional<Occupant> tradesWith; ///< Who goes the other way. That one has no change of its own.

    bool operator==(const SlotChange&) const = default;
};

/// By wing, and then by the cell that is left. `tuned` must come of tuning `given`.
std::vector<SlotChange> slotChanges(const Design& given, const Design& tuned);

/// It removes under a quarter of the hull hits or, where there were none, under a tenth of the time.
bool gainsLittle(const Tuning& tuning);

/// Two ships whose hulls meet.
struct Crossing {
    ShipId first;
    ShipId second;
    std::vector<WingPair> switches;
};

/// The pair that hits in the most switches. None if no hulls meet.
std::optional<Crossing> worstCrossing(const SwitchTable& table);

} // namespace echelon
