#include "core/sim/hostile_helms.h"

#include "core/pilots/grid_keeping.h"

namespace echelon {
namespace {

/// Leaves the slowest follower some speed to close up with.
double gridPace(const World& world, ShipIndex leader, std::size_t groupSize)
{
    constexpr double reserve = 0.7;

    double pace = world[leader].topSpeed;
    for (const Ship& follower : std::span(world.ships).subspan(leader + 1, groupSize - 1)) {
        if (follower.isAlive() && !follower.isAdrift)
            pace = std::min(pace, reserve * follower.topSpeed);
    }
    return pace;
}

} // namespace

HostileHelms::HostileHelms(const Scenario& scenario, ShipIndex firstHostile)
    : m_firstHostile(firstHostile)
{
    for (const HostileGroup& group : scenario.groups) {
        const ShipIndex leader = firstHostile + static_cast<ShipIndex>(m_helms.size());
        for (std::size_t member = 0; member < group.ships.size(); ++member)
            m_helms.push_back({&group, leader, {.shift = group.startOf(member) - group.position}});
    }
}

DesiredMotion HostileHelms::desiredMotionOf(const World& world, ShipIndex index, const CombatPilot& pilot)
{
    Helm& helm = m_helms[index - m_firstHostile];
    const HostileGroup& group = *helm.group;
    const std::size_t member = index - helm.leader;
    if (pilot.mode() == Mode::Flee || pilot.mode() == Mode::Drift)
        return pilot.desired();
    const Ship& leader = world[helm.leader];
    if (group.holdsGrid && member > 0 && leader.isAlive() && !leader.isAdrift)
        return keepCell(world[index], leader, group.stationOf(member), group.ships[member].arrival);

    const bool isOnRoute = secondsAt(world.step) >= group.routeStart;
    DesiredMotion desired = isOnRoute
                                ? helm.progress.advance(group.route, world[index]).value_or(pilot.desired())
                                : pilot.desired();
    if (group.holdsGrid && member == 0)
        desired.velocity = atMost(desired.velocity, gridPace(world, index, group.ships.size()));
    return desired;
}

} // namespace echelon
