#include "core/text/finding_text.h"

#include "core/text/breach_text.h"
#include "core/text/cover_text.h"
#include "core/text/names.h"
#include "core/world/ship.h"

namespace echelon {

struct FindingText::CauseWording {
    const Design& design;
    const Finding& finding;

    QString ship(const ShipId& id) const { return Names::ship(design, id); }
    QString first() const { return ship(finding.ships.at(0)); }
    QString second() const { return ship(finding.ships.at(1)); }
    QString ofShips(const QString& one, const QString& several) const
    {
        return finding.ships.size() == 1 ? one : several;
    }
    QString ships() const { return shipList(design, finding.ships); }

    QString withOthers(const QString& sentence, const QString& others) const
    {
        const std::vector rest(finding.ships.begin() + 1, finding.ships.end());
        return rest.empty() ? sentence
                            : tr("%1 %2", "two sentences").arg(sentence, others.arg(shipList(design, rest)));
    }

    QString operator()(const problem::BrokenRule& kind) const
    {
        return BreachText::cause(design, kind.breach);
    }

    QString operator()(const problem::OverBudget& kind) const
    {
        return tr("The deployed ships cost %1 DP, but the budget is %2.")
            .arg(Names::whole(kind.dp), QString::number(kind.budget));
    }

    QString operator()(problem::LostShip /*kind*/) const
    {
        return ofShips(tr("%1 is no longer in your fleet, but still holds a place."),
                       tr("%1 are no longer in your fleet, but still hold places."))
            .arg(ships());
    }

    QString operator()(problem::CivilianInWing /*kind*/) const
    {
        return ofShips(tr("%1 is a civilian ship, but has a slot in a wing."),
                       tr("%1 are civilian ships, but have slots in a wing."))
            .arg(ships());
    }

    QString operator()(const problem::ClassSlotUnfilled& kind) const
    {
        return kind.slotCount == 1 ? tr("No ship of its class is left to fill this slot.")
                                   : tr("No ship of its class is left to fill this slot, or %1 more.")
                                         .arg(kind.slotCount - 1);
    }

    QString operator()(const problem::ClassSlotTakesEscort& kind) const
    {
        if (finding.ships.front() == kind.escorted)
            return tr("This class slot will take %1, which leads an escort group.").arg(first());
        return tr("This class slot will take %1, which also escorts %2, and the two will pull it different "
                  "ways.")
            .arg(first(), ship(kind.escorted));
    }

    QString operator()(const problem::AdmiralWillNotLead& kind) const
    {
        return tr("%1 will not lead while %2 is deployed, and as admiral it is not steered to its cell "
                  "either.")
            .arg(first(), ship(kind.commander));
    }

    QString operator()(problem::SoftShipInFront /*kind*/) const
    {
        return ofShips(tr("An enemy from ahead meets %1 first, and it belongs behind the line."),
                       tr("An enemy from ahead meets %1 first, and they belong behind the line."))
            .arg(ships());
    }

    QString operator()(const problem::GunsBlocked& kind) const
    {
        return withOthers(tr("%1 is in the way of %2, which loses %3 of its fire ahead.")
                              .arg(ship(kind.blocker), first(), CoverText::percent(kind.share)),
                          tr("Also blocked: %1."));
    }

    QString operator()(const problem::OpenFlank& kind) const
    {
        if (!finding.ships.empty()) {
            return (kind.isPort ? tr("Nothing covers %1 on the port flank.")
                                : tr("Nothing covers %1 on the starboard flank."))
                .arg(ships());
        }
        return (kind.isPort ? tr("The port flank is open: %1, against %2 to starboard.")
                            : tr("The starboard flank is open: %1, against %2 to port."))
            .arg(CoverText::damage(kind.fire), Names::whole(kind.otherFlankFire));
    }

    QString operator()(problem::EscortPackageOutOfReach /*kind*/) const
    {
        return ofShips(tr("%1 is too far from a larger ship for its Escort Package."),
                       tr("%1 are too far from a larger ship for their Escort Packages."))
            .arg(ships());
    }

    QString operator()(const problem::TooFarApart& kind) const
    {
        return tr("The ships are too far apart to support each other, and bring %1 of the fire that they "
                  "could.")
            .arg(CoverText::percent(kind.fireShare));
    }

    QString operator()(const problem::StationsTooClose& kind) const
    {
        const QString worst =
            tr("The stations of %1 and %2 are %3 su apart, but their hulls need %4 su.")
                .arg(first(), second(), Names::whole(kind.apart), Names::whole(kind.needed));
        return finding.ships.size() > 2
                   ? tr("%1 In all, %2 ships overlap.").arg(worst, QString::number(finding.ships.size()))
                   : worst;
    }

    QString operator()(problem::EscortOnCell /*kind*/) const
    {
        return tr("The station of the escort %1 lies on the cell of %2.").arg(first(), second());
    }

    QString operator()(const problem::LagsInTurn& kind) const
    {
        return withOthers(
            tr("%1 is too far out: after a quarter turn it needs about %2 s to regain its station.")
                .arg(first(), Names::whole(kind.seconds)),
            tr("Also too far out: %1."));
    }

    QString operator()(const problem::EscortTooSlow& kind) const
    {
        return tr("%1 cannot keep up with %2: top speed %3 against %4.")
            .arg(ships(), ship(kind.escorted), Names::whole(kind.speed), Names::whole(kind.escortedSpeed));
    }

    QString operator()(const problem::SupportUnarmed& kind) const
    {
        return ofShips(
                   tr("%1 has nothing to support %2 with: no fighters, and no weapon but point defence."),
                   tr("%1 have nothing to support %2 with: no fighters, and no weapon but point defence."))
            .arg(ships(), ship(kind.escorted));
    }

    QString operator()(const problem::SwitchCollides& kind) const
    {
        const QString hit =
            tr("%1 hits %2 at %3.").arg(first(), second(), Names::clock(secondsAt(finding.moment->step)));
        return withTotals(hit, kind.hullHits, kind.nearMisses,
                          tr("%1 Over all wing switches: hull hits %2, near misses %3."));
    }

    QString operator()(const problem::TurnCollides& kind) const
    {
        return withTotals(tr("%1 hits %2 when the commander makes a quarter turn.").arg(first(), second()),
                          kind.hullHits, kind.nearMisses,
                          tr("%1 Turning both ways: hull hits %2, near misses %3."));
    }

    static QString withTotals(const QString& hit, int hullHits, int nearMisses, const QString& totals)
    {
        return hullHits + nearMisses > 1
                   ? totals.arg(hit, QString::number(hullHits), QString::number(nearMisses))
                   : hit;
    }

    QString operator()(const problem::NeverSettles& kind) const
    {
        return ofShips(tr("%1 is still not at rest on its station after %2."),
                       tr("%1 are still not at rest on their stations after %2."))
            .arg(ships(), Names::clock(kind.seconds));
    }

    QString operator()(const problem::SwitchesNotFlown& kind) const
    {
        return tr("Too many ships are deployed to fly every wing switch: %1 of %2 went unchecked.")
            .arg(kind.leftOut)
            .arg(kind.switches);
    }
};

QString FindingText::place(const Design& design, const Finding& finding)
{
    if (const auto* broken = finding.as<problem::BrokenRule>())
        return BreachText::place(broken->breach);
    if (finding.fromWing)
        return switchName({*finding.fromWing, *finding.wing});
    if (finding.wing && !finding.cell)
        return tr("wing %1").arg(*finding.wing + 1);
    if (!finding.wing && finding.fix && std::holds_alternative<fix::SetSpacing>(*finding.fix))
        return tr("spacing");
    const bool concernsRoster = finding.as<problem::OverBudget>() || finding.as<problem::LostShip>();
    if (finding.wing || finding.ships.empty() || concernsRoster)
        return BreachText::place({.wing = finding.wing, .cell = finding.cell});
    const EscortGroup* group = design.groupOf(finding.ships.front());
    return group ? tr("escorts of %1").arg(Names::ship(design, group->principalId)) : BreachText::place({});
}

QString FindingText::cause(const Design& design, const Finding& finding)
{
    return std::visit(CauseWording{design, finding}, finding.problem);
}

QString FindingText::switchName(WingPair wings)
{
    return tr("%1→%2").arg(Names::wingKey(wings.from), Names::wingKey(wings.to));
}

QString FindingText::timeToForm(std::optional<double> seconds)
{
    return seconds ? tr("%1 s").arg(Names::whole(*seconds)) : tr("never");
}

QString FindingText::outcome(const QString& subject, int hullHits, std::optional<double> formedSeconds)
{
    return tr("%1: hull hits %2, time to form %3")
        .arg(subject, QString::number(hullHits), timeToForm(formedSeconds));
}

QString FindingText::drill(const DrillResult& result)
{
    return outcome(switchName(result.wings), static_cast<int>(result.hullHits.size()), result.formedSeconds);
}

QString FindingText::shipList(const Design& design, const std::vector<ShipId>& ships)
{
    constexpr std::size_t mostNamed = 4;

    const std::size_t named = ships.size() > mostNamed ? mostNamed - 1 : ships.size();
    QStringList names;
    for (std::size_t index = 0; index < named; ++index)
        names << Names::ship(design, ships[index]);
    if (named < ships.size())
        names << tr("%1 more", "ships in a list").arg(ships.size() - named);
    return Names::list(names);
}

} // namespace echelon
