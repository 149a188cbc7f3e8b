#include "core/sim/estimate.h"

#include "core/sim/deployment.h"

#include <unordered_map>

namespace echelon {
namespace {

/// For each ship of `from`, the ship of `to` with the same id, or noShip.
std::vector<ShipIndex> namesakes(const World& from, const World& to)
{
    std::unordered_map<std::string_view, ShipIndex> indexById;
    for (ShipIndex index = 0; index < to.size(); ++index)
        indexById.emplace(to[index].spec->id, index);
    std::vector<ShipIndex> found;
    found.reserve(from.ships.size());
    for (const Ship& ship : from.ships) {
        const auto entry = indexById.find(ship.spec->id);
        found.push_back(entry == indexById.end() ? noShip : entry->second);
    }
    return found;
}

void copyLooks(const Ship& from, Ship& to)
{
    to.position = from.position;
    to.velocity = from.velocity;
    to.face(from.facing);
    to.presence = from.presence;
    to.threat = from.threat;
    to.flux = from.flux;
    to.hardFlux = from.hardFlux;
    to.hull = from.hull;
    to.overloadSeconds = from.overloadSeconds;
    to.isShieldUp = from.isShieldUp;
}

void copySquadrons(const World& from, World& to, std::span<const ShipIndex> sources)
{
    for (ShipIndex carrier = 0; carrier < to.size(); ++carrier) {
        auto old = std::ranges::lower_bound(from.squadrons, sources[carrier], {}, &Squadron::carrier);
        auto now = std::ranges::lower_bound(to.squadrons, carrier, {}, &Squadron::carrier);
        for (; old != from.squadrons.end() && old->carrier == sources[carrier] && now != to.squadrons.end() &&
               now->carrier == carrier;
             ++old, ++now) {
            now->state = old->state;
            now->position = old->position;
            now->fighters = old->fighters;
        }
    }
}

} // namespace

Estimate::Estimate(const Simulation& beforeEdit, Simulation start)
    : m_moment(std::move(start))
{
    const World& before = beforeEdit.world();
    World world = m_moment.world();
    const std::vector<ShipIndex> sources = namesakes(world, before);
    const std::vector<ShipIndex> successors = namesakes(before, world);
    for (ShipIndex index = 0; index < world.size(); ++index) {
        m_sources.push_back({.ship = sources[index]});
        if (sources[index] == noShip)
            continue;
        const Ship& old = before[sources[index]];
        copyLooks(old, world[index]);
        world[index].target = old.target == noShip ? noShip : successors[old.target];
    }
    copySquadrons(before, world, sources);
    world.missiles = before.missiles;
    world.shots = before.shots;
    world.step = before.step;

    shiftFleet(beforeEdit, world);
    m_moment.pose(std::move(world), beforeEdit.controller().wing(), beforeEdit.controller().isOn());
}

void Estimate::shiftFleet(const Simulation& beforeEdit, World& world)
{
    // A ship that is farther from its place is off on its own, and would not follow.
    constexpr double inFormation = 2 * leashOf[Tightness::Defend].outer;

    const Controller& controller = beforeEdit.controller();
    if (controller.commander() == noShip)
        return;
    const Ship& commander = beforeEdit.world()[controller.commander()];
    const auto paradeFor = [&](const Simulation& run) {
        return worldAtRest(run.design(), run.controller().binder().ruleSet(), controller.wing());
    };
    const auto placeOf = [&](const Ship& paraded) {
        return commander.pointAt(toOffset(paraded.position, paraded.heading));
    };
    const World oldParade = paradeFor(beforeEdit);
    const World parade = paradeFor(m_moment);

    for (ShipIndex index = 0; index < parade.size(); ++index) {
        Ship& ship = world[index];
        Source& source = m_sources[index];
        if (source.ship == noShip || source.ship >= oldParade.size()) {
            source = {};
            ship.position = placeOf(parade[index]);
            ship.velocity = commander.velocity;
            ship.face(commander.facing);
        } else if (const Vec2 oldPlace = placeOf(oldParade[source.ship]);
                   ship.isAlive() && distance(ship.position, oldPlace) < inFormation) {
            source.shift = placeOf(parade[index]) - oldPlace;
            ship.position += source.shift;
        }
    }
}

} // namespace echelon
