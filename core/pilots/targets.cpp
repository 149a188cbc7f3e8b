#include "core/pilots/targets.h"

#include "core/base/find.h"
#include "core/world/hangar.h"

#include <utility>

namespace echelon {
namespace {

bool mayFlyAt(const World& world, const Craft& self, Switches switches, UnitIndex unit)
{
    if (switches.has(Switch::AvoidBase) && world.isBase(unit))
        return false;
    if (!self.isSquadron)
        return !switches.has(Switch::Ram) || (!world.isSquadron(unit) && !world.isBase(unit));
    const Squadron& squadron = world.squadron(self.unit);
    const Ship& dock = world[squadron.dock];
    return !takesFighters(dock) ||
           lengthSquared(world.body(unit).position - dock.position) <
               squared(std::max(squadron.craft().range, dock.radius + squadron.armament->reach));
}

/// Lower classes come first, and within a class the nearest.
int movementClass(const World& world, const Craft& self, Switches switches, UnitIndex unit)
{
    constexpr int wantedBase = -10;

    if (world.isSquadron(unit))
        return self.isSquadron ? 0 : 1;
    if (switches.has(Switch::AttackGround) && world.isBase(unit))
        return wantedBase;
    return switches.has(Switch::AttackDangerous) ? -1 - static_cast<int>(world[unit].spec->size) : 0;
}

int timeoutTicks(const Craft& self, double skill)
{
    constexpr double unskilledTicks = 30;
    return static_cast<int>(unskilledTicks * (1 + self.damage) / (1 + skill / 100));
}

} // namespace

UnitIndex TopTen::best(const World& world) const
{
    const auto listed = units();
    const UnitIndex* found = findIf(listed, [&](UnitIndex unit) { return world.isActive(unit); });
    return found ? *found : noUnit;
}

void TopTen::offer(UnitIndex unit, double rank)
{
    if (!admits(rank))
        return;
    m_size = std::min(capacity, m_size + 1);
    std::size_t place = m_size - 1;
    for (; place > 0 && rank <= m_ranks[place - 1]; --place) {
        m_units[place] = m_units[place - 1];
        m_ranks[place] = m_ranks[place - 1];
    }
    m_units[place] = unit;
    m_ranks[place] = rank;
    if (m_size == capacity)
        m_lastAdmitted = m_ranks.back();
}

void TopTen::putOnTop(UnitIndex unit)
{
    const auto listed = std::span(m_units).first(m_size);
    if (const auto found = std::ranges::find(listed, unit); found != listed.end())
        std::rotate(listed.begin(), found, found + 1);
    else
        offer(unit, -unranked);
}

void Targets::refresh(const World& world, const Craft& self, Switches switches)
{
    constexpr double classStep = 1e8; // su: farther than anything can be.

    const auto classRank = [&](UnitIndex unit) {
        return classStep * movementClass(world, self, switches, unit);
    };
    const auto gapTo = [&](UnitIndex unit) {
        return world.isActive(unit) ? gapBetween(self, world.body(unit)) : unranked;
    };
    m_weapons.restart(gapTo);
    m_movement.restart([&](UnitIndex unit) {
        return mayFlyAt(world, self, switches, unit) ? gapTo(unit) + classRank(unit) : unranked;
    });
    world.forEachFoeOf(self.side, [&](UnitIndex unit, const Body& other) {
        const double gap = gapBetween(self, other);
        m_weapons.offer(unit, gap);
        const double rank = gap + classRank(unit);
        if (m_movement.admits(rank) && mayFlyAt(world, self, switches, unit))
            m_movement.offer(unit, rank);
    });
}

void Targets::update(const World& world, const Craft& self, const Briefing& briefing, const Signals& signals)
{
    constexpr int refreshTicks = 10;

    const Switches switches = briefing.switches;
    if (--m_ticksToRefresh <= 0) {
        refresh(world, self, switches);
        m_ticksToRefresh = refreshTicks;
    }
    m_timeoutTicks = std::max(0, m_timeoutTicks - 1);
    if (!world.isActive(m_flightTarget))
        m_flightTarget = noUnit;

    const auto isFoe = [&](UnitIndex unit) {
        return world.isActive(unit) && world.body(unit).side != self.side;
    };
    const auto fireAt = [&](UnitIndex unit) {
        if (isFoe(unit))
            m_weapons.putOnTop(unit);
    };
    const auto flyAt = [&](UnitIndex unit) {
        if (isFoe(unit) && mayFlyAt(world, self, switches, unit)) {
            m_movement.putOnTop(unit);
            m_timeoutTicks = 0;
        }
    };
    // From the weakest claim to the strongest, since the last one ends on top.
    const bool isUnderFire = world.isUnderFire(self.unit);
    if (!std::exchange(m_wasUnderFire, isUnderFire) && isUnderFire) {
        const UnitIndex attacker = world.fireRecord(self.unit).attacker;
        fireAt(attacker);
        if (self.isSquadron || !world.isSquadron(attacker))
            flyAt(attacker);
    }
    const UnitIndex escortedFiresAt =
        briefing.escorted == noShip ? noUnit : world[briefing.escorted].fire.firingAt;
    if (switches.has(Switch::FireTargetsOfEscorted))
        fireAt(escortedFiresAt);
    if (switches.has(Switch::MovementTargetsOfEscorted))
        flyAt(signals.escortedTarget);
    if (switches.has(Switch::FireTargetsAsMovement))
        flyAt(escortedFiresAt);
    for (const UnitIndex unit : {briefing.killTarget, signals.calledTarget}) {
        fireAt(unit);
        flyAt(unit);
    }

    if (m_timeoutTicks == 0) {
        m_flightTarget = m_movement.best(world);
        m_timeoutTicks = m_flightTarget == noUnit ? 0 : timeoutTicks(self, briefing.skill);
    }
}

} // namespace echelon
