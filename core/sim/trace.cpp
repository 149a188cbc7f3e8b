#include "core/sim/trace.h"

namespace echelon {
namespace {

/// True if a ship has arrived that was not deployed before.
bool show(const TraceFrame& frame, World& world)
{
    const bool hasArrivals = std::ranges::any_of(
        frame.ships, [&](const TracedShip& traced) { return !world.isDeployed(traced.ship); });
    for (Ship& ship : world.ships)
        ship.presence = Presence::NotDeployed;
    for (const TracedShip& traced : frame.ships) {
        Ship& ship = world[traced.ship];
        ship.presence = traced.isDead ? Presence::Wreck : Presence::Alive;
        ship.position = traced.position;
        ship.velocity = traced.velocity;
        ship.face(traced.facing);
        ship.threat = traced.threat;
        ship.flux = traced.flux;
        ship.hardFlux = traced.hardFlux;
        ship.target = traced.target;
        ship.weapons = traced.weapons;
        ship.weapons.resize(ship.spec->weapons.size());
    }
    world.noteMovement();
    return hasArrivals;
}

} // namespace

void replay(const Trace& trace, RuleSet ruleSet, const FrameObserver& observe)
{
    if (trace.frames.empty())
        return;
    World world(trace.design.fleet);
    for (const ShipSpec& hostile : trace.hostiles)
        world.ships.emplace_back(hostile, Side::Hostile);
    show(trace.frames.front(), world);
    Controller controller(trace.design, ruleSet, world, trace.design.activeWing);

    std::vector<Orders> orders;
    for (const TraceFrame& frame : trace.frames) {
        if (show(frame, world))
            controller.noteArrivals(world);
        orders.assign(world.ships.size(), {});
        controller.beforePilots(world, frame.keys, trace.frameSeconds, orders);
        controller.afterPilots(world, orders);
        observe(world, controller, orders);
    }
}

} // namespace echelon
