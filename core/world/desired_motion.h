#pragma once

#include "core/model/geometry.h"

namespace echelon {

/// How a pilot wants to be moving.
struct DesiredMotion {
    Vec2 velocity;
    double facing = 0;
    double accelerationShare = 1;
};

inline Vec2 atMost(Vec2 vector, double longest)
{
    return lengthSquared(vector) > squared(longest) ? withLength(vector, longest) : vector;
}

} // namespace echelon
