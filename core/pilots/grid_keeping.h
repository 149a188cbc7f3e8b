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

constexpr EnumTable<Arrival, ArrivalRule> arrivalRules{
    {.radius = 200, .gain = 0.1, .easesIn = true, .matchesLeader = false},
    {.radius = 80, .gain = 0.3, .easesIn = true, .matchesLeader = false},
    {.radius = 30, .gain = 0.8, .easesIn = false, .matchesLeader = false},
    {.radius = 10, .gain = 0.8, .easesIn = true, .matchesLeader = true},
};

DesiredMotion keepCell(const Ship& ship, const Ship& leader, Offset station, Arrival arrival);

} // namespace echelon
