#include "core/sim/battle_report.h"

#include "core/sim/simulation.h"

namespace echelon {

BattleReport reportOf(const Simulation& simulation)
{
    if (!simulation.battle())
        return {};
    BattleReport report{.seconds = secondsAt(simulation.step())};
    double guns = 0;
    for (const Ship& ship : simulation.world().ships) {
        const bool isOwn = ship.side == Side::Friendly;
        (isOwn ? report.dp : report.enemyDp) += ship.spec->dp;
        if (ship.presence == Presence::Wreck)
            report.figures[isOwn ? BattleMeasure::LostDp : BattleMeasure::EnemyLostDp] += ship.spec->dp;
        guns += isOwn && !ship.isBase ? ship.armament->gunDamagePerSecond : 0;
        const CombatRole role = ship.armament->role;
        if (isOwn && !ship.isBase && (role == CombatRole::Carrier || role == CombatRole::MissileSupport))
            report.figures[BattleMeasure::SupportDamage] += (1 - ship.hull) * ship.spec->defences.hitpoints;
    }
    const auto share = [](double part, double whole) { return whole > 0 ? part / whole : 0; };
    const BattleTally& tally = simulation.battle()->tally();
    report.figures[BattleMeasure::GunsBearing] = share(tally.gunsBearing, guns);
    report.figures[BattleMeasure::FireHeld] = share(tally.gunsHeld, tally.gunsHeld + tally.gunsBearing);
    report.figures[BattleMeasure::OffStation] = share(tally.offStation, tally.inFormation);
    return report;
}

} // namespace echelon
