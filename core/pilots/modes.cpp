#include "core/pilots/modes.h"

namespace echelon {
namespace {

bool flees(Switches switches, const Circumstances& now)
{
    if (now.isSquadron)
        return now.isUnfit;
    return !switches.has(Switch::StandAtAllCosts) && (now.isUnfit || switches.has(Switch::Retreat));
}

Mode attackMode(Switches switches, bool isSquadron)
{
    if (isSquadron) {
        if (switches.has(Switch::QuickStrike))
            return Mode::StrikeThrough;
        return switches.has(Switch::PointBlank) ? Mode::PointBlank : Mode::StandOff;
    }
    if (switches.has(Switch::Ram))
        return Mode::Ram;
    if (switches.has(Switch::StrikeThrough))
        return Mode::StrikeThrough;
    return switches.has(Switch::StandOff) || switches.has(Switch::Aggressive) ? Mode::StandOff : Mode::Idle;
}

} // namespace

Mode resolveMode(Switches switches, const Circumstances& now)
{
    if (now.isAdrift)
        return Mode::Drift;
    // Ahead of fleeing, or a squadron with only missiles could never re-arm.
    if (now.isHomeward)
        return Mode::ReturnHome;
    if (flees(switches, now))
        return Mode::Flee;
    if (now.hasFleetLeader)
        return Mode::Escort;
    if (now.hasBaseToGuard && switches.has(Switch::GuardBase))
        return Mode::GuardBase;
    return now.hasTarget ? attackMode(switches, now.isSquadron) : Mode::Idle;
}

} // namespace echelon
