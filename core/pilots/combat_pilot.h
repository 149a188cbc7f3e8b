#pragma once

#include "core/pilots/modes.h"
#include "core/pilots/patterns.h"
#include "core/pilots/targets.h"

#include <limits>

namespace echelon {

/// The Battle Manual's pilot for one ship or squadron. It sees the world and forms a desired motion; it moves
/// nothing.
class CombatPilot {
public:
    /// The briefing must outlive the pilot and its copies.
    CombatPilot(const Briefing& briefing, Random random);

    /// Call once a tick.
    void think(const World& world, UnitIndex unit, const Signals& signals);
    /// Ends a ram's run.
    void noteRam();

    const Briefing& briefing() const { return *m_briefing; }
    Mode mode() const { return m_mode; }
    /// Means something only in Strike Through and Ram.
    Phase phase() const { return m_phase; }
    const Targets& targets() const { return m_targets; }
    const DesiredMotion& desired() const { return m_desired; }
    /// What its guns and missiles may take in this tick.
    std::span<const UnitIndex> fireTargets() const { return m_fireTargets.units(); }

private:
    // combat_pilot.cpp: modes and their timers.
    Circumstances circumstances(const World& world, const Craft& self, const Signals& signals) const;
    void enterPhase(Phase phase);
    bool timeRun(const World& world, const Craft& self);
    void timeStandOff(const World& world, const Craft& self);
    void chooseFireTargets(bool firesSalvo);
    double standOffRange(const World& world, const Craft& self) const;
    double allowedSpeed(const World& world, const Craft& self, const Signals& signals) const;
    bool mayLeadWing(const World& world, const Craft& self, const Signals& signals) const;
    double facing(const World& world, const Craft& self, Vec2 velocity) const;

    // combat_courses.cpp: where each mode flies.
    Vec2 course(const World& world, const Craft& self, double speed);
    Vec2 standOff(const World& world, const Craft& self, double speed);
    Vec2 escape(const World& world, const Craft& self, double speed);
    Vec2 idle(const World& world, const Craft& self, double speed);
    Vec2 guard(const World& world, const Craft& self, double speed) const;
    std::optional<Vec2> detourRoundBases(const World& world, const Craft& self, Vec2 velocity);
    Vec2 elbowRoom(const World& world, const Craft& self);

    static constexpr double neverNear = std::numeric_limits<double>::infinity();

    const Briefing* m_briefing;
    Random m_random;
    Targets m_targets;
    TopTen m_fireTargets;
    Mode m_mode = Mode::Idle;
    DesiredMotion m_desired;
    Sense m_sense;
    ShipIndex m_guardedBase = noShip;

    Phase m_phase = Phase::PeelOff;
    std::optional<int> m_phaseTicks; ///< Left in this phase. None before the first.
    double m_idleShare = 0;          ///< Of the zone's radius. 0 before the first is drawn.
    double m_nearestGap = neverNear; ///< On this approach to stand-off range.
    UnitIndex m_approached = noUnit;
    int m_stalledTicks = 0;
    int m_regroupTicks = 0;
    int m_ticksInRange = 0;
    double m_wantedGap = 0;   ///< From its target, in Stand Off.
    bool m_isClosing = false; ///< It is still far outside that.
    bool m_isBackingOff = false;
    bool m_isFireHeld = false;
    bool m_isCrowded = false;
    bool m_isFlushedOut = false; ///< It was fired on while hiding in the middle.
    NeighbourList m_near;
};

} // namespace echelon
