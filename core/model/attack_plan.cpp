#include "core/model/attack_plan.h"

namespace echelon {
namespace {

constexpr std::array<std::pair<Switch, Switch>, 2> exclusivePairs{{
    {Switch::Retreat, Switch::StandAtAllCosts},
    {Switch::QuickStrike, Switch::PointBlank},
}};

} // namespace

void Switches::set(Switch which, bool on)
{
    if (!on) {
        m_bits &= ~maskOf(which);
        return;
    }
    for (const auto& [first, second] : exclusivePairs) {
        if (which == first || which == second)
            m_bits &= ~(maskOf(first) | maskOf(second));
    }
    add(which);
}

bool Switches::agree() const
{
    return std::ranges::none_of(exclusivePairs,
                                [this](const auto& pair) { return has(pair.first) && has(pair.second); });
}

AttackPlan usualPlan(const ShipSpec& ship)
{
    constexpr double carrierRange = 2500; // su

    if (ship.isCarrier())
        return {.switches = {Switch::StandOff}, .standOffRange = carrierRange};
    return {};
}

} // namespace echelon
