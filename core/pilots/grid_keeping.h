#pragma once

#include "core/model/scenario.h"
#include "core/world/desired_motion.h"
#include "core/world/ship.h"

// The proportional controller of the mod's earlier design, which hostile groups fly.
namespace echelon {

struct ArrivalRule {
    double radius; ///< su
    double gain;   ///< 1/s
    bool easesIn;  ///< It keeps to a speed from which it can stop.
    bool matchesLeader;
};

constexpr EnumTable<Arrival, ArrivalRule> arrivalRules{{{
    {200, 0.1, true, false},
    {80, 0.3, true, false},
    {30, 0.8, false, false},
    {10, 0.8, true, true},
}}};

DesiredMotion keepCell(const Ship& ship, const Ship& leader, Offset station, Arrival arrival);

} // namespace echelon
