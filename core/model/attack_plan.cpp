#include "core/model/attack_plan.h"

namespace echelon {
namespace {

constexpr std::array<std::pair<Switch, Switch>, 2> exclusivePairs{{
    {Switch::Retreat, Switch::StandAtAllCosts},
    {Switch::QuickStrike, Switch::PointBlank},
}};

} // namespace

void setSwitch(Switches& switches, Switch which, bool on)
{
    if (!on) {
        switches = switches.without({which});
        return;
    }
    for (const auto& [first, second] : exclusivePairs) {
        if (which == first || which == second)
            switches = switches.without({first, second});
    }
    switches.add(which);
}

bool switchesAgree(Switches switches)
{
    return std::ranges::none_of(exclusivePairs, [&](const auto& pair) {
        return switches.has(pair.first) && switches.has(pair.second);
    });
}

AttackPlan usualPlan(const ShipSpec& ship)
{
    constexpr double carrierRange = 2500; // su

    const CombatRole role = combatRoleOf(ship);
    if (role == CombatRole::Carrier || role == CombatRole::Civilian)
        return {.switches = {Switch::StandOff, Switch::StandAtAllCosts}, .standOffRange = carrierRange};
    // The game's ships fight on until they are ordered to retreat.
    return {.switches = {Switch::Aggressive, Switch::StandAtAllCosts}};
}

} // namespace echelon
