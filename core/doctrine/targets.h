#pragma once

#include "core/doctrine/craft.h"

namespace echelon {

/// The ten best targets, best first.
class TopTen {
public:
    std::span<const UnitIndex> units() const { return {m_units.data(), m_size}; }
    /// The best that is still in the fight, or noUnit.
    UnitIndex best(const World& world) const;

    /// A lower rank is better.
    bool admits(double rank) const { return m_size < capacity || rank <= m_ranks.back(); }
    void offer(UnitIndex unit, double rank);
    void putOnTop(UnitIndex unit);

private:
    static constexpr std::size_t capacity = 10;

    std::array<UnitIndex, capacity> m_units{};
    std::array<double, capacity> m_ranks{};
    std::size_t m_size = 0;
};

/// What others tell a pilot in one tick.
struct Signals {
    UnitIndex calledTarget = noUnit;   ///< By the player or the mod. It outranks the plan's kill target.
    UnitIndex escortedTarget = noUnit; ///< What the ship that it escorts is flying at.
    bool isRecalled = false;           ///< For a squadron.
};

/// Whom a pilot fires at and whom it flies at.
class Targets {
public:
    /// Call once a tick.
    void update(const World& world, const Craft& self, const Briefing& briefing, const Signals& signals);

    const TopTen& forWeapons() const { return m_weapons; }
    const TopTen& forMovement() const { return m_movement; }
    /// noUnit from the loss of one target until the timeout lets it take the next.
    UnitIndex flightTarget() const { return m_flightTarget; }

private:
    void refresh(const World& world, const Craft& self, Switches switches);

    TopTen m_weapons;
    TopTen m_movement;
    UnitIndex m_flightTarget = noUnit;
    int m_ticksToRefresh = 0;
    int m_timeoutTicks = 0;
    bool m_wasUnderFire = false;
};

} // namespace echelon
