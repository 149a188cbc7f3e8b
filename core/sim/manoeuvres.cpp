#include "core/sim/manoeuvres.h"

#include "core/model/scenario_edits.h"
#include "core/sim/built_in_battles.h"
#include "core/sim/deployment.h"

namespace echelon {
namespace {

/// Long enough for the slowest passage, with its wait and its turn.
double timeToAllow(const Design& design, WingIndex from, WingIndex to)
{
    constexpr double allowance = 1.6;
    constexpr double settling = 20; // s

    const World world = worldAtRest(design, RuleSet::Released, from);
    const Controller after(design, RuleSet::Released, world, to);
    double longest = 0;
    for (const SlotShip& slotShip : after.slotShips()) {
        const Ship& ship = world[slotShip.ship];
        const double passage = distance(after.station(world, slotShip), ship.position);
        longest = std::max(longest, passage / (slotSpeedShare * ship.topSpeed));
    }
    return std::min(drillSeconds, std::round(allowance * longest + settling));
}

Scenario underWay(double seconds, std::vector<Vec2> points, double pace)
{
    return {.seconds = seconds, .cues = {{0, FlyRoute{{std::move(points), pace}}}}};
}

Scenario wingCycle(const Design& design, WingIndex startWing)
{
    constexpr double firstSwitch = 3;    // s
    constexpr double shortestCycle = 30; // s

    std::vector<WingIndex> wings = design.usedWings();
    std::rotate(wings.begin(), std::ranges::upper_bound(wings, startWing), wings.end());
    Scenario scenario{.seconds = firstSwitch};
    WingIndex from = startWing;
    for (const WingIndex to : wings) {
        if (to == from)
            continue;
        addCue(scenario, {scenario.seconds, SwitchWing{to}});
        scenario.seconds += timeToAllow(design, from, to);
        from = to;
    }
    scenario.seconds = std::max(scenario.seconds, shortestCycle);
    return scenario;
}

Scenario fitted(const Design& design, Manoeuvre manoeuvre, WingIndex startWing)
{
    constexpr double farAway = 1e6; // su
    constexpr double secondsToCorner = 25;

    const double pace = fleetPace(design, startWing);
    switch (manoeuvre) {
    case Manoeuvre::Cruise:
        return underWay(120, {{0, farAway}}, pace);
    case Manoeuvre::Turn:
        return underWay(180, {{0, pace * secondsToCorner}, {farAway, pace * secondsToCorner}}, pace);
    case Manoeuvre::WingCycle:
        return wingCycle(design, startWing);
    case Manoeuvre::Contact:
        return contactFor(design);
    case Manoeuvre::Skirmish:
        return skirmishFor(design, pace);
    case Manoeuvre::Ambush:
        return ambushFor(design, pace);
    case Manoeuvre::CarrierStrike:
        return carrierStrikeFor(design, pace);
    case Manoeuvre::BaseDefence:
        return baseDefenceFor(design);
    }
    return {};
}

} // namespace

double fleetPace(const Design& design, WingIndex wing)
{
    constexpr double reserve = 0.75;

    const World world = worldAtRest(design, RuleSet::Released, wing);
    const Controller controller(design, RuleSet::Released, world, wing);
    if (controller.commander() == noShip)
        return 0;
    double pace = world[controller.commander()].topSpeed;
    for (const SlotShip& slotShip : controller.slotShips())
        pace = std::min(pace, slotSpeedShare * world[slotShip.ship].topSpeed);
    return reserve * pace;
}

Scenario manoeuvreFor(const Design& design, Manoeuvre manoeuvre, WingIndex startWing)
{
    Scenario scenario = fitted(withDeployedShipsOnly(design, RuleSet::Released), manoeuvre, startWing);
    scenario.name = keyOf(manoeuvre);
    scenario.startWing = startWing;
    return scenario;
}

Scenario switchDrill(WingIndex from, WingIndex to)
{
    return {.seconds = drillSeconds, .startWing = from, .cues = {{0, SwitchWing{to}}}, .pilotsRest = true};
}

} // namespace echelon
