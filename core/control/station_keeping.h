#pragma once

#include "core/control/rule_set.h"
#include "core/model/design.h"
#include "core/world/orders.h"
#include "core/world/world.h"

namespace echelon {

/// A ship is left alone until it strays past `outer`, and then steered until it is within `inner`.
struct Leash {
    double outer = 0; ///< su
    double inner = 0; ///< su
};

constexpr EnumTable<Tightness, Leash> leashOf{{{{500, 150}, {250, 80}, {120, 40}}}};
constexpr Leash escortLeash{250, 80};

constexpr double slotSpeedShare = 0.6;   ///< Of the top speed.
constexpr double escortSpeedShare = 0.9; ///< Of the top speed.

/// The numbers in which a slot ship's station keeping differs from an escort's.
struct KeepingStyle {
    Leash leash;
    double reach = 0;             ///< su: ships farther from the station do not push it.
    double wantedSpeed = 0;       ///< su/s: the speed that avoidance expects the ship to make…
    double wantedPerDistance = 0; ///< 1/s: …or this much for each su still to go, if that is less.
    double cap = 0;               ///< su/s
    double farCap = 0;            ///< su/s, when well outside the leash.
    bool brakesAtCap = false;
};

KeepingStyle slotStyle(const Ship& ship, Tightness tightness, Spacing spacing);
KeepingStyle escortStyle(const Ship& ship);

/// Keeps one ship on one station, and remembers which side of the leash it is on.
class StationKeeper {
public:
    struct Duty {
        ShipIndex ship;
        ShipIndex leader;
        Vec2 station;
    };

    void keep(const World& world, const Duty& duty, const KeepingStyle& style, const Rules& rules,
              Orders& orders);

    bool isInLeash() const { return m_inLeash; }
    void leaveLeash() { m_inLeash = false; }
    /// How far separation and avoidance last moved the goal from the station.
    Vec2 detour() const { return m_detour; }

private:
    Vec2 separation(const World& world, const Duty& duty, double reach);
    Vec2 avoidance(const World& world, ShipIndex index, Vec2 wanted, const Rules& rules);

    bool m_inLeash = true;
    Vec2 m_detour;
    NeighbourList m_nearStation;
    NeighbourList m_nearPath;
};

} // namespace echelon
