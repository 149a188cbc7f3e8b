#include "tests/battle/arena.h"

#include "core/model/scenario_edits.h"

namespace echelon::test {

ShipSpec Arena::armed(double range)
{
    return {.weapons = {{.range = range}}};
}

ShipIndex Arena::add(Vec2 position, const AttackPlan& plan, const ShipSpec& hull)
{
    addHostileGroup(scenario, position, std::array{hull});
    scenario.groups.back().ships.front().plan = plan;
    return static_cast<ShipIndex>(design.fleet.size()) + scenario.hostileCount() - 1;
}

ShipIndex Arena::addPost(Vec2 position, const ShipSpec& hull)
{
    const ShipIndex index = add(position, {.switches = {Switch::StandAtAllCosts}}, hull);
    scenario.groups.back().route = {{{0, 100'000}}, 0};
    return index;
}

Simulation& Arena::run()
{
    if (!simulation)
        simulation.emplace(design, scenario, options);
    return *simulation;
}

bool Arena::flyUntil(double seconds, const std::function<bool()>& isDone)
{
    for (int steps = stepsIn(seconds); steps > 0; --steps) {
        run().advance();
        if (isDone())
            return true;
    }
    return false;
}

void Arena::fly(double seconds)
{
    flyUntil(seconds, [] { return false; });
}

} // namespace echelon::test
