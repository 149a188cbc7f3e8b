#include "core/pilots/combat_pilot.h"

#include "core/pilots/tactics.h"
#include "core/world/hangar.h"

namespace echelon {
namespace {

/// The nearest base of its own side, unless both the bases and the guard have long been left in peace.
ShipIndex baseToGuard(const World& world, const Craft& self)
{
    constexpr int patienceTicks = 240;

    ShipIndex nearest = noShip;
    int quietTicks = std::min(world.step / world.stepsPerTick(), world.ticksSinceHit(self.unit));
    for (ShipIndex base = world.size() - 1; base >= 0 && world[base].isBase; --base) {
        if (world[base].side != self.side || !world[base].isAlive())
            continue;
        quietTicks = std::min(quietTicks, world.ticksSinceHit(base));
        if (nearest == noShip || gapBetween(self, world.body(base)) < gapBetween(self, world.body(nearest)))
            nearest = base;
    }
    return quietTicks < patienceTicks ? nearest : noShip;
}

/// The formation ends with its commander, who therefore takes no risks.
Personality nerveOf(const Ship& ship, bool leadsWing, const Signals& signals)
{
    if (leadsWing)
        return Personality::Timid;
    return signals.mustPress ? Personality::Reckless : ship.spec->personality;
}

} // namespace

CombatPilot::CombatPilot(const Briefing& briefing, Random random)
    : m_briefing(&briefing)
    , m_random(random)
    , m_sense(m_random.chance(0.5) ? 1 : -1)
{
}

void CombatPilot::think(const World& world, UnitIndex unit, const Signals& signals)
{
    const Craft self(world, unit);
    const Switches switches = m_briefing->switches;
    m_targets.update(world, self, *m_briefing, signals);
    m_guardedBase = switches.has(Switch::GuardBase) ? baseToGuard(world, self) : noShip;
    m_mode = resolveMode(switches, circumstances(world, self, signals));
    const bool leadsWing = mayLeadWing(world, self, signals);
    m_isBackingOff =
        !self.isSquadron && backsOff(world[unit], nerveOf(world[unit], leadsWing, signals), m_isBackingOff);
    m_isFireHeld = signals.isFireHeld;
    if (m_mode == Mode::StandOff || m_mode == Mode::PointBlank)
        timeStandOff(world, self);
    chooseFireTargets((m_mode == Mode::StrikeThrough || m_mode == Mode::Ram) && timeRun(world, self));

    Vec2 velocity = leadsWing && !m_isBackingOff ? signals.wingCourse->velocity
                                                 : course(world, self, allowedSpeed(world, self, signals));
    if (const auto detour = detourRoundBases(world, self, velocity)) {
        m_mode = Mode::AvoidBase;
        velocity = *detour;
    }
    if (!self.isSquadron && (m_mode != Mode::Ram || m_phase != Phase::Chase))
        velocity = atMost(velocity + elbowRoom(world, self), self.topSpeed);

    m_desired = {.velocity = velocity,
                 .facing = leadsWing ? signals.wingCourse->facing : facing(world, self, velocity),
                 .accelerationShare = mobilityShare[m_mode].acceleration};
}

/// A kill target, or a plan other than the usual one, comes before the wing.
bool CombatPilot::mayLeadWing(const World& world, const Craft& self, const Signals& signals) const
{
    return signals.wingCourse && (m_mode == Mode::StandOff || m_mode == Mode::Idle) &&
           !world.isActive(m_briefing->killTarget) &&
           m_briefing->switches.has(staysBack(self.armament->role) ? Switch::StandOff : Switch::Aggressive);
}

double CombatPilot::facing(const World& world, const Craft& self, Vec2 velocity) const
{
    if (self.isSquadron)
        return 0;
    const Ship& ship = world[self.unit];
    UnitIndex target = noUnit;
    if (m_mode == Mode::StandOff || m_mode == Mode::GuardBase)
        target = m_targets.flightTarget();
    else if (m_mode == Mode::Idle && !ship.isCalm())
        target = m_targets.forMovement().best(world);
    if (target != noUnit)
        return fightingFacing(ship, world.body(target));
    return velocity == Vec2() ? self.facing : bearingOf(velocity);
}

Circumstances CombatPilot::circumstances(const World& world, const Craft& self, const Signals& signals) const
{
    Circumstances now{.isSquadron = self.isSquadron,
                      .isAdrift = self.isAdrift,
                      .isUnfit = self.isUnfit,
                      .hasFleetLeader = world.isAlive(m_briefing->fleetLeader),
                      .hasBaseToGuard = m_guardedBase != noShip,
                      .hasTarget = m_targets.flightTarget() != noUnit};
    if (self.isSquadron) {
        const Squadron& squadron = world.squadron(self.unit);
        const bool needsRearming =
            squadron.isFlying() && squadron.isSpent() && m_briefing->switches.has(Switch::ReturnHome);
        now.isHomeward = (signals.isRecalled && takesFighters(world[squadron.dock])) ||
                         (needsRearming && mayReturn(world, self.unit));
    }
    return now;
}

void CombatPilot::enterPhase(Phase phase)
{
    constexpr Limits peelOffTicks{50, 75};
    constexpr Limits chaseTicks{250, 350};

    const Limits ticks = phase == Phase::Chase ? chaseTicks : peelOffTicks;
    m_phase = phase;
    m_phaseTicks = static_cast<int>(m_random.between(ticks.least, ticks.most));
    m_isFlushedOut = false;
}

void CombatPilot::noteRam()
{
    enterPhase(Phase::PeelOff);
}

/// Returns true in the tick of a salvo.
bool CombatPilot::timeRun(const World& world, const Craft& self)
{
    const bool isRam = m_mode == Mode::Ram;
    if (!m_phaseTicks)
        enterPhase(isRam ? Phase::Chase : Phase::PeelOff);
    const bool isTimeUp = --*m_phaseTicks < 0;
    if (m_phase == Phase::PeelOff) {
        if (isTimeUp && (isRam || self.isCharged))
            enterPhase(Phase::Chase);
        return false;
    }
    if (isRam)
        return false;
    // Well inside, so that the target is still in range when the weapons bear.
    constexpr double salvoShare = 0.9;
    const bool firesSalvo =
        gapBetween(self, world.body(m_targets.flightTarget())) <= salvoShare * self.ranges().salvo;
    if (firesSalvo || isTimeUp)
        enterPhase(Phase::PeelOff);
    return firesSalvo;
}

void CombatPilot::timeStandOff(const World& world, const Craft& self)
{
    constexpr int patienceTicks = 160;
    constexpr int regroupTicks = 60;
    constexpr double slack = 100;        // su
    constexpr double closingUntil = 300; // su

    const UnitIndex target = m_targets.flightTarget();
    const double gap = gapBetween(self, world.body(target));
    m_wantedGap = standOffRange(world, self);
    m_isClosing = gap > m_wantedGap + closingUntil;
    const bool isInRange = gap < m_wantedGap + slack;
    m_ticksInRange += isInRange ? 1 : 0;
    if (m_regroupTicks > 0) {
        --m_regroupTicks;
        m_mode = Mode::Idle;
    } else if (isInRange || gap < m_nearestGap || target != m_approached) {
        m_approached = target;
        m_nearestGap = gap;
        m_stalledTicks = 0;
    } else if (++m_stalledTicks >= patienceTicks) {
        m_regroupTicks = regroupTicks;
        m_nearestGap = neverNear;
    }
}

void CombatPilot::chooseFireTargets(bool firesSalvo)
{
    const UnitIndex quarry = m_targets.flightTarget();
    if (m_mode != Mode::StrikeThrough) {
        m_fireTargets = m_targets.forWeapons();
        if (quarry != noUnit && !m_briefing->switches.has(Switch::FireTargetsOfEscorted))
            m_fireTargets.putOnTop(quarry);
        return;
    }
    m_fireTargets = {};
    if (firesSalvo) {
        m_fireTargets.putOnTop(quarry);
    } else if (m_phase == Phase::PeelOff) {
        double rank = 0;
        for (const UnitIndex unit : m_targets.forWeapons().units()) {
            if (unit != quarry)
                m_fireTargets.offer(unit, ++rank);
        }
    }
}

double CombatPilot::standOffRange(const World& world, const Craft& self) const
{
    constexpr double pointBlankRange = 5; // The manual's units.
    constexpr double rangeShare = 0.9;
    constexpr int ticksAtEachRange = 40;
    constexpr double backOffDistance = 900; // su

    if (m_mode == Mode::PointBlank)
        return pointBlankRange * world.settings.units.unitLength;
    if (self.isSquadron) {
        const bool keepsLong = m_ticksInRange / ticksAtEachRange % 2 == 0;
        return rangeShare * (keepsLong ? self.ranges().longest : self.ranges().shortest);
    }
    if (m_briefing->switches.has(Switch::StandOff))
        return m_briefing->standOffRange;
    const UnitIndex target = m_targets.flightTarget();
    const double shieldRadius = world.isSquadron(target) ? 0 : world[target].shieldRadius;
    return fightingGap(world[self.unit], world.body(target), shieldRadius)
               .value_or(m_briefing->standOffRange) +
           (m_isBackingOff ? backOffDistance : 0);
}

double CombatPilot::allowedSpeed(const World& world, const Craft& self, const Signals& signals) const
{
    constexpr double fleetPace = 0.6; // Of the slowest member's speed, which leaves it some to circle with.

    double speed = mobilityShare[m_mode].speed * self.topSpeed;
    if (m_mode == Mode::StandOff && m_isBackingOff)
        speed = self.topSpeed;
    else if (m_mode == Mode::StandOff && m_isClosing)
        speed = std::min(self.topSpeed, signals.pace.value_or(self.topSpeed));
    for (const ShipIndex member : m_briefing->fleetMembers) {
        if (world[member].isAlive() && !world[member].isAdrift)
            speed = std::min(speed, fleetPace * world[member].topSpeed);
    }
    return speed;
}

} // namespace echelon
