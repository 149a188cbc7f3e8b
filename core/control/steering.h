#pragma once

#include "core/world/orders.h"
#include "core/world/ship.h"

// The mod's ways of turning a goal into commands.
namespace echelon {

struct TravelStyle {
    double cap = 0;       ///< su/s: no more thrust toward the goal above this speed.
    double stopShort = 0; ///< su: plan to come to rest this far from the goal.
    bool strafesWhenCalm = true;
    bool brakesOffCourse = true; ///< When calm, moving, and not pointing at the goal.
    bool brakesAtCap = false;    ///< When calm and pointing at the goal, rather than coasting.
};

enum class Brake : std::uint8_t {
    Soft, ///< Forbids moving away.
    Hard, ///< Also pushes back.
};

void travel(const Ship& ship, Vec2 goal, const TravelStyle& style, Orders& orders);
void brake(const Ship& ship, Vec2 point, Brake strength, Orders& orders);

/// A SUPPORT escort's dash to its flank point: always bow first, enemies or not.
void runTo(const Ship& ship, Vec2 goal, double cap, Orders& orders);

void turnToFacing(const Ship& ship, double facing, Orders& orders);

} // namespace echelon
