#include "core/text/trial_text.h"

#include "core/text/names.h"

namespace echelon {
namespace {

constexpr EnumSet<BattleMeasure> sharesOfTime{BattleMeasure::FireHeld, BattleMeasure::OffStation};

} // namespace

QString TrialText::name(AttackFrom approach)
{
    return EnumTable<AttackFrom, QString>{tr("From the front"), tr("From a flank"),
                                          tr("From the rear")}[approach];
}

QString TrialText::name(BattleMeasure measure)
{
    return EnumTable<BattleMeasure, QString>{
        tr("DP lost"),   tr("Enemy DP lost"),     tr("Guns bearing"),
        tr("Fire held"), tr("Damage to support"), tr("Off station")}[measure];
}

QString TrialText::meaning(BattleMeasure measure)
{
    return EnumTable<BattleMeasure, QString>{
        tr("The deployment points of the ships that you lost."),
        tr("The deployment points of the ships that the enemy lost."),
        tr("How long your average gun had an enemy ship in range, in its arc and in the "
           "clear. Heavier guns count for more."),
        tr("How often a gun that bore on an enemy ship held its fire, because a friend was in the line."),
        tr("The hull points that your carriers and missile ships lost."),
        tr("How much of the fighting your ships spent more than %1 su from their stations.")
            .arg(offStationDistance)}[measure];
}

QString TrialText::name(const Design& design, TrialEntry entry)
{
    return entry ? Names::wing(design, *entry) : tr("Formation off");
}

QString TrialText::number(BattleMeasure measure, double value)
{
    return Names::whole(sharesOfTime.has(measure) ? 100 * value : value);
}

QString TrialText::withUnit(BattleMeasure measure, const QString& number)
{
    if (measure == BattleMeasure::GunsBearing)
        return tr("%1 s").arg(number);
    return sharesOfTime.has(measure) ? tr("%1%").arg(number) : number;
}

QString TrialText::figure(BattleMeasure measure, double value)
{
    return withUnit(measure, number(measure, value));
}

QString TrialText::figure(BattleMeasure measure, const Average& average)
{
    if (!average.plusMinus)
        return figure(measure, average.mean);
    return withUnit(measure,
                    tr("%1 ± %2").arg(number(measure, average.mean), number(measure, *average.plusMinus)));
}

QString TrialText::outcome(const BattleReport& report)
{
    return tr("You lost %1 of %2 DP, and the enemy %3 of %4.")
        .arg(Names::whole(report.figures[BattleMeasure::LostDp]), Names::whole(report.dp),
             Names::whole(report.figures[BattleMeasure::EnemyLostDp]), Names::whole(report.enemyDp));
}

QString TrialText::verdict(const Design& design, const Trial& trial)
{
    const Verdict verdict = trial.verdict();
    const auto nameOf = [&](std::size_t result) { return name(design, trial.results[result].entry); };
    QStringList leaders{nameOf(verdict.best)};
    for (const std::size_t result : verdict.tied)
        leaders << nameOf(result);
    const QString names = Names::list(leaders);

    if (!verdict.beaten) {
        return verdict.tied.empty() ? tr("Only %1 fought, so there is nothing to compare.").arg(names)
                                    : tr("These runs cannot tell %1 apart.").arg(names);
    }
    const QString lead = figure(BattleMeasure::LostDp, verdict.lead);
    if (verdict.tied.empty())
        return tr("%1 did best, and came out %2 DP ahead of %3.").arg(names, lead, nameOf(*verdict.beaten));
    return tr("These runs cannot tell %1 apart, but %2 came out %3 DP ahead of %4.")
        .arg(names, leaders.front(), lead, nameOf(*verdict.beaten));
}

QString TrialText::caveat()
{
    return tr("The pilots are not the game's AI, so trials compare formations and do not forecast a battle.");
}

} // namespace echelon
