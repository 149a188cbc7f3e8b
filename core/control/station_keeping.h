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

constexpr EnumTable<Tightness, Leash> leashOf{{500, 150}, {250, 80}, {120, 40}};
constexpr Leash escortLeash{250, 80};

constexpr double slotSpeedShare = 0.6;   ///< Of the top speed.
constexpr double escortSpeedShare = 0.9; ///< Of the top speed.

/// The numbers in which a slot ship's station keeping differs from an escort's.
struct KeepingStyle {
    Leash leash;
    double combatBubbleRadii = 0; ///< Under a significant threat, the inner leash is at least this wide.
    double reach = 0;             ///< su: ships farther from the station do not push it.
    double speedShare = 0;        ///< Of the top speed: what avoidance expects the ship to make…
    double wantedPerDistance = 0; ///< 1/s: …or this much for each su still to go, if that is less.
    double farSpeedShare = 0;     ///< The cap's share instead, when well outside the leash.
    double leastCap = 0;          ///< su/s
    bool brakesAtCap = false;

    double cap(const Ship& ship) const { return std::max(leastCap, speedShare * ship.topSpeed); }
    double farCap(const Ship& ship) const { return std::max(leastCap, farSpeedShare * ship.topSpeed); }
};

KeepingStyle slotStyle(Tightness tightness, Spacing spacing);
KeepingStyle escortStyle();

/// Keeps one ship on one station, and remembers which side of the leash it is on.
class StationKeeper {
public:
    /// One ship's station in one step.
    struct Duty {
        StationKeeper* keeper;
        ShipIndex leader;
        Vec2 station;
    };

    StationKeeper(ShipIndex ship, const KeepingStyle& style);

    /// Adds to the orders of the duties' ships. Many at once cost much less than each alone.
    static void keep(std::span<const Duty> duties, const World& world, const Rules& rules,
                     std::span<Orders> orders);

    const KeepingStyle& style() const { return m_style; }
    bool isInLeash() const { return m_inLeash; }
    void leaveLeash() { m_inLeash = false; }
    /// How far separation and avoidance last moved the goal from the station.
    Vec2 detour() const { return m_detour; }

private:
    Vec2 separation(const World& world, const Duty& duty);
    Vec2 wantedVelocity(const Ship& ship, Vec2 goal) const;
    template <bool avoidsClosingShips>
    Vec2 avoidance(const World& world);
    void steer(const World& world, const Duty& duty, Orders& orders);

    ShipIndex m_ship;
    bool m_inLeash = true;
    KeepingStyle m_style;
    Vec2 m_detour;
    Vec2 m_wanted; ///< The velocity toward the separated station.
    NeighbourList m_nearStation;
    NeighbourList m_nearPath;
};

} // namespace echelon
