#pragma once

#include "core/model/design.h"

#include <variant>

namespace echelon {

constexpr double maxRunSeconds = 3600;

/// Waypoints, flown bow first. The ship stops at the last.
struct Route {
    std::vector<Vec2> points;
    std::optional<double> speed; ///< su/s. None: as fast as it can.

    bool operator==(const Route&) const = default;
};

struct SwitchWing {
    WingIndex wing = 0;

    bool operator==(const SwitchWing&) const = default;
};

struct ToggleFormation {
    bool operator==(const ToggleFormation&) const = default;
};

/// Sends the commander on a new route.
struct FlyRoute {
    Route route;

    bool operator==(const FlyRoute&) const = default;
};

/// Takes the commander off its route. The keys stay held until the next such action.
struct HoldHelm {
    int thrust = 0; ///< 1 ahead, -1 astern.
    int turn = 0;   ///< 1 to port, -1 to starboard.

    bool operator==(const HoldHelm&) const = default;
};

/// Sets or clears the flagship's target.
struct CallTarget {
    std::optional<int> hostile; ///< Index into the scenario's hostiles.

    bool operator==(const CallTarget&) const = default;
};

/// Something that the player does.
using PlayerAction = std::variant<SwitchWing, ToggleFormation, FlyRoute, HoldHelm, CallTarget>;

struct Cue {
    double seconds = 0;
    PlayerAction action;

    bool operator==(const Cue&) const = default;
};

/// A moving target.
struct Hostile {
    ShipSpec spec;
    Vec2 position;
    Route route;

    bool operator==(const Hostile&) const = default;
};

/// All that happens to a design in a run. The commander starts at the origin, facing up.
struct Scenario {
    double seconds = 120;
    std::optional<WingIndex> startWing; ///< None: the design's active wing.
    std::vector<Cue> cues;              ///< In order of time.
    std::vector<Hostile> hostiles;
    /// Ships that the mod does not steer just rest, as the switch drill asks.
    bool pilotsRest = false;

    bool operator==(const Scenario&) const = default;
};

} // namespace echelon
