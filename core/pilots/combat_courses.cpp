#include "core/base/find.h"
#include "core/pilots/combat_pilot.h"
#include "core/pilots/tactics.h"
#include "core/world/line_of_fire.h"

#include <utility>

namespace echelon {
namespace {

/// A hostile base whose guns cover some of the way, or noShip.
ShipIndex baseInTheWay(const World& world, const Craft& self, Vec2 goal)
{
    constexpr double margin = 300; // su

    for (ShipIndex index = world.size() - 1; index >= 0 && world[index].isBase; --index) {
        const Ship& base = world[index];
        const double danger = base.armament->reach + self.radius + margin;
        if (base.side != self.side && base.isAlive() &&
            passesWithin(self.position, goal, base.position, danger))
            return index;
    }
    return noShip;
}

bool hasEnemyBase(const World& world, Side side)
{
    for (ShipIndex index = world.size() - 1; index >= 0 && world[index].isBase; --index) {
        if (world[index].side != side && world[index].isAlive())
            return true;
    }
    return false;
}

} // namespace

Vec2 CombatPilot::course(const World& world, const Craft& self, double speed)
{
    constexpr double escortGap = 300; // su

    switch (m_mode) {
    case Mode::StandOff:
    case Mode::PointBlank:
        return standOff(world, self, speed);
    case Mode::Flee:
        return escape(world, self, speed);
    case Mode::Escort:
        return orbit(self, world.body(m_briefing->fleetLeader), escortGap, m_sense, speed);
    case Mode::StrikeThrough:
    case Mode::Ram:
        return m_phase == Phase::Chase ? pursue(self, world.body(m_targets.flightTarget()), speed)
                                       : escape(world, self, speed);
    case Mode::GuardBase:
        return guard(world, self, speed);
    case Mode::ReturnHome: {
        const Ship& dock = world[world.squadron(self.unit).dock];
        return atMost(dock.velocity + arriveAt(self, dock.position, speed), speed);
    }
    case Mode::Idle:
    case Mode::AvoidBase:
    case Mode::Drift:
        break;
    }
    return idle(world, self, speed);
}

Vec2 CombatPilot::standOff(const World& world, const Craft& self, double speed)
{
    const double range = m_wantedGap;
    Body centre = world.body(m_targets.flightTarget());
    bool isCrowded = false;
    for (const UnitIndex unit : m_targets.forWeapons().units()) {
        const Body other = world.body(unit);
        // No ship can keep its distance from fighters.
        if (unit == m_targets.flightTarget() || !other.isActive || world.isSquadron(unit) ||
            gapBetween(self, other) >= range)
            continue;
        isCrowded = true;
        if (gapBetween(self, other) < gapBetween(self, centre))
            centre = other;
    }
    if (!std::exchange(m_isCrowded, isCrowded) && isCrowded)
        m_sense = -m_sense;
    // A ship whose guns are blocked steps aside, whatever its role.
    const bool circles = self.isSquadron || m_isFireHeld || circlesItsTarget(world[self.unit]) ||
                         (m_briefing->switches.has(Switch::StandOff) && !staysBack(self.armament->role));
    return orbit(self, centre, range, circles ? m_sense : 0, speed);
}

Vec2 CombatPilot::escape(const World& world, const Craft& self, double speed)
{
    constexpr double shipSafeRange = 750;     // The manual's units.
    constexpr double squadronSafeRange = 500; // The manual's units.

    Vec2 sum;
    int count = 0;
    double nearest = neverNear;
    for (const TopTen* list : {&m_targets.forWeapons(), &m_targets.forMovement()}) {
        for (const UnitIndex unit : list->units()) {
            if (const Body enemy = world.body(unit); enemy.isActive) {
                sum += enemy.position;
                ++count;
                nearest = std::min(nearest, distance(enemy.position, self.position));
            }
        }
    }
    const double safeRange =
        (self.isSquadron ? squadronSafeRange : shipSafeRange) * world.settings.units.unitLength;
    m_isFlushedOut = m_isFlushedOut || (world.isUnderFire(self.unit) && length(self.position) < safeRange);
    if (count == 0 || (nearest >= safeRange && !m_isFlushedOut && !hasEnemyBase(world, self.side)))
        return arriveAt(self, {}, speed);
    return arriveAt(self, refugeFrom(self, sum * (1.0 / count), world.settings.zoneRadius), speed);
}

Vec2 CombatPilot::idle(const World& world, const Craft& self, double speed)
{
    constexpr double changeEachTick = 0.005;
    constexpr Limits radiusShare{0.1, 0.6};

    // Between two targets, a ship in the line holds its place.
    if (!self.isSquadron && !world[self.unit].isCalm() && !circlesItsTarget(world[self.unit]))
        return {};
    if (m_idleShare == 0 || m_random.chance(changeEachTick)) {
        m_idleShare = m_random.between(radiusShare.least, radiusShare.most);
        m_sense = m_random.chance(0.5) ? 1 : -1;
    }
    return orbit(self, {}, m_idleShare * world.settings.zoneRadius, m_sense, speed);
}

Vec2 CombatPilot::guard(const World& world, const Craft& self, double speed) const
{
    constexpr double leastCover = 600;   // su, for an unarmed base.
    constexpr double watchOverCover = 3; // How far out an approach is noticed.
    constexpr double postOverCover = 0.5;

    const Body base = world.body(m_guardedBase);
    const double cover = std::max(leastCover, Craft(world, m_guardedBase).ranges().longest);
    const double allowed = gapBetween(self, base) > cover ? self.topSpeed : speed;
    const auto listed = m_targets.forWeapons().units();
    const UnitIndex* raider = findIf(listed, [&](UnitIndex unit) {
        const Body enemy = world.body(unit);
        const double gap = gapBetween(base, enemy);
        const bool isClosing = dot(enemy.velocity, base.position - enemy.position) > 0;
        return enemy.isActive && gap < (isClosing ? watchOverCover * cover : cover);
    });
    if (!raider)
        return orbit(self, base, postOverCover * cover, m_sense, allowed);
    const Body enemy = world.body(*raider);
    const double gap = std::clamp(gapBetween(base, enemy) / 2, 0.0, postOverCover * cover);
    const Vec2 toEnemy = enemy.position - base.position;
    const Vec2 post = base.position + withLength(toEnemy, base.radius + self.radius + gap);
    if (passesWithin(self.position, post, base.position, base.radius + self.radius))
        return orbit(self, base, gap, cross(self.position - base.position, toEnemy) < 0 ? -1 : 1, allowed);
    return arriveAt(self, post, allowed);
}

std::optional<Vec2> CombatPilot::detourRoundBases(const World& world, const Craft& self, Vec2 velocity)
{
    constexpr double lookAhead = 5; // s

    if (!m_briefing->switches.has(Switch::AvoidBase) || m_mode == Mode::Flee || m_mode == Mode::Drift)
        return std::nullopt;
    if (const ShipIndex base = baseInTheWay(world, self, self.position); base != noShip)
        return withLength(self.position - world[base].position, self.topSpeed);
    const bool isAttacking =
        m_mode == Mode::StandOff || m_mode == Mode::PointBlank ||
        (m_phase == Phase::Chase && (m_mode == Mode::Ram || m_mode == Mode::StrikeThrough));
    const Vec2 goal =
        isAttacking ? world.body(m_targets.flightTarget()).position : self.position + velocity * lookAhead;
    if (baseInTheWay(world, self, goal) == noShip)
        return std::nullopt;
    if (baseInTheWay(world, self, self.position + roundTheZone(self, m_sense, self.topSpeed) * lookAhead) !=
        noShip)
        m_sense = -m_sense;
    return roundTheZone(self, m_sense, self.topSpeed);
}

Vec2 CombatPilot::elbowRoom(const World& world, const Craft& self)
{
    constexpr double wantedGap = 200; // su

    Vec2 push;
    for (const ShipIndex index :
         world.near({.centre = self.position, .radius = self.radius + wantedGap, .perRadius = 1}, m_near)) {
        const Body other = world.body(index);
        if (const double gap = gapBetween(self, other);
            index != self.unit && other.isActive && gap < wantedGap)
            push += withLength(self.position - other.position, self.topSpeed * (1 - gap / wantedGap));
    }
    return push;
}

} // namespace echelon
