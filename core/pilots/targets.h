#pragma once

#include "core/pilots/craft.h"
#include "core/world/desired_motion.h"

#include <limits>

namespace echelon {

constexpr double unranked = std::numeric_limits<double>::infinity();

/// The ten best targets, best first.
class TopTen {
public:
    std::span<const UnitIndex> units() const { return {m_units.data(), m_size}; }
    /// The best that is still in the fight, or noUnit.
    UnitIndex best(const World& world) const;

    /// Empties the list. The new ten cannot rank worse than the old ten do now, which keeps most units out.
    void restart(auto presentRankOf)
    {
        m_lastAdmitted = m_size == capacity ? -unranked : unranked;
        for (const UnitIndex unit : units())
            m_lastAdmitted = std::max(m_lastAdmitted, presentRankOf(unit));
        m_size = 0;
    }

    /// A lower rank is better.
    bool admits(double rank) const { return rank <= m_lastAdmitted; }
    void offer(UnitIndex unit, double rank);
    void putOnTop(UnitIndex unit);

private:
    static constexpr std::size_t capacity = 10;

    std::array<UnitIndex, capacity> m_units{};
    std::array<double, capacity> m_ranks{};
    std::size_t m_size = 0;
    double m_lastAdmitted = unranked;
};

/// What others tell a pilot in one tick.
struct Signals {
    UnitIndex calledTarget = noUnit;   ///< By the player or the mod. It outranks the plan's kill target.
    UnitIndex escortedTarget = noUnit; ///< What the ship that it escorts is flying at.
    bool isRecalled = false;           ///< For a squadron.
    std::optional<double> pace; ///< su/s that it keeps to on the way in, so that the fleet arrives together.
    std::optional<DesiredMotion> wingCourse; ///< For a commander: what suits the whole wing.
    bool mustPress = false;                  ///< The fight has dragged on, and it no longer backs off.
    bool isFireHeld = false;                 ///< Friends block most of its guns.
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
