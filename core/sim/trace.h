#pragma once

#include "core/control/controller.h"

#include <functional>

namespace echelon {

/// One ship's state in one frame of a trace.
struct TracedShip {
    ShipIndex ship = noShip;
    Vec2 position;
    Vec2 velocity;
    double facing = 0;
    Threat threat = Threat::None;
    bool isDead = false;
    double flux = 0;
    double hardFlux = 0;
    ShipIndex target = noShip;
    std::vector<WeaponState> weapons;
};

struct TraceFrame {
    Keys keys;
    std::vector<TracedShip> ships; ///< Those deployed.
};

/// States to feed to the controller alone. Nothing flies: ships jump from frame to frame.
struct Trace {
    Design design;
    std::vector<ShipSpec> hostiles; ///< Their indices follow the fleet's.
    double frameSeconds = 0;
    std::vector<TraceFrame> frames;
};

using FrameObserver = std::function<void(const World&, const Controller&, std::span<const Orders>)>;

/// Calls `observe` after both hooks of each frame.
void replay(const Trace& trace, RuleSet ruleSet, const FrameObserver& observe);

} // namespace echelon
