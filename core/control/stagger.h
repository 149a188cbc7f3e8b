#pragma once

#include "core/model/geometry.h"

#include <span>
#include <vector>

namespace echelon {

/// A ship's straight path to its new station.
struct Passage {
    Vec2 from;
    Vec2 to;
    double topSpeed = 0;
};

/// How many seconds each ship waits at a wing switch, so that those with less far to go can cross first.
std::vector<double> staggerWaits(std::span<const Passage> passages);

} // namespace echelon
