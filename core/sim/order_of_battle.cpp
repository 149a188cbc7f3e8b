#include "core/sim/order_of_battle.h"

#include "core/model/scenario_limits.h"
#include "core/world/hangar.h"

#include <unordered_map>

namespace echelon {
namespace {

void addScenarioShips(World& world, const Scenario& scenario)
{
    const auto add = [&](const ShipSpec& spec, Side side, Vec2 position) -> Ship& {
        Ship& ship = world.ships.emplace_back(spec, side, scenario.settings.units);
        ship.position = position;
        return ship;
    };
    for (const HostileGroup& group : scenario.groups) {
        for (std::size_t member = 0; member < group.ships.size(); ++member)
            add(group.ships[member].spec, Side::Hostile, group.startOf(member)).face(group.facing);
    }
    for (const Base& base : scenario.bases)
        add(base.spec, base.isFriendly ? Side::Friendly : Side::Hostile, base.position).isBase = true;
}

void formFleets(const World& world, std::vector<Briefing>& briefings)
{
    for (ShipIndex index = 0; index < world.size(); ++index) {
        Briefing& member = briefings[index];
        if (member.escorted == noShip || !member.switches.has(Switch::FleetMember) ||
            member.switches.has(Switch::Retreat))
            continue;
        if (Briefing& leader = briefings[member.escorted];
            leader.switches.has(Switch::FleetMember) && leader.escorted == noShip) {
            member.fleetLeader = member.escorted;
            leader.fleetMembers.push_back(index);
        }
    }
}

/// Also sends each squadron to its dock. A name that is missing, or on the wrong side, is no target.
std::vector<Briefing> brief(World& world, const Scenario& scenario)
{
    std::unordered_map<std::string_view, ShipIndex> indexById;
    std::vector<AttackPlan> plans;
    for (const Ship& ship : world.ships) {
        indexById.emplace(ship.spec->id, static_cast<ShipIndex>(plans.size()));
        plans.push_back(usualPlan(*ship.spec));
    }
    forEachPlan(scenario, [&](const ShipId& id, const AttackPlan& plan) {
        if (const auto found = indexById.find(id); found != indexById.end() && !world[found->second].isBase)
            plans[found->second] = plan;
    });
    const auto named = [&](ShipIndex asker, const ShipId& id, bool wantsAlly) {
        const auto found = indexById.find(id);
        const bool fits = found != indexById.end() && found->second != asker &&
                          (world[found->second].side == world[asker].side) == wantsAlly;
        return fits ? found->second : noShip;
    };

    std::vector<Briefing> briefings;
    for (ShipIndex index = 0; index < world.size(); ++index) {
        const AttackPlan& plan = plans[index];
        briefings.push_back({.switches = plan.switches,
                             .standOffRange = plan.standOffRange,
                             .skill = plan.skill,
                             .secondWave = plan.secondWave,
                             .killTarget = named(index, plan.killTarget, false),
                             .escorted = named(index, plan.escortTarget, true)});
    }
    formFleets(world, briefings);
    for (Squadron& squadron : world.squadrons) {
        const AttackPlan& plan = plans[squadron.carrier];
        if (const ShipIndex dock = named(squadron.carrier, plan.dockTarget, true); dock != noShip)
            squadron.dock = dock;
        Briefing briefing{.switches = plan.wingSwitches,
                          .skill = plan.skill,
                          .killTarget = briefings[squadron.carrier].killTarget,
                          .escorted = squadron.carrier};
        if (world[squadron.dock].isBase) { // The manual's home guard.
            briefing.switches.add(Switch::ReturnHome);
            briefing.switches.add(Switch::GuardBase);
        }
        briefings.push_back(std::move(briefing));
    }
    return briefings;
}

/// A side with no first wave has no second.
void holdBackSecondWaves(World& world, std::span<const Briefing> briefings)
{
    for (const Side side : {Side::Friendly, Side::Hostile}) {
        std::vector<ShipIndex> late;
        bool hasFirstWave = false;
        for (ShipIndex index = 0; index < world.size(); ++index) {
            if (world[index].side != side || world[index].isBase)
                continue;
            if (briefings[index].secondWave)
                late.push_back(index);
            else
                hasFirstWave = true;
        }
        for (const ShipIndex index : late)
            world[index].presence = hasFirstWave ? Presence::NotDeployed : Presence::Alive;
    }
}

} // namespace

OrderOfBattle::OrderOfBattle(Design deployed, const Scenario& asWritten)
    : design(std::move(deployed))
    , scenario(withinLimits(asWritten))
    , world(design.fleet, scenario.settings)
{
    addScenarioShips(world, scenario);
    hasBonuses = std::ranges::any_of(world.ships, [](const Ship& ship) {
        return ship.spec->battleEffects.navRating != 0 || ship.spec->battleEffects.hasEscortPackage;
    });
    if (!scenario.isBattle())
        return;
    embarkSquadrons(world);
    armaments.reserve(static_cast<std::size_t>(world.unitCount()));
    for (Ship& ship : world.ships)
        ship.armament = &armaments.emplace_back(*ship.spec);
    for (Squadron& squadron : world.squadrons)
        squadron.armament = &armaments.emplace_back(*squadron.spec);
    briefings = brief(world, scenario);
    holdBackSecondWaves(world, briefings);
}

} // namespace echelon
