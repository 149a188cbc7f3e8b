#include "core/text/finding_text.h"

#include "core/text/breach_text.h"
#include "core/text/names.h"
#include "core/world/ship.h"

namespace echelon {

struct FindingText::FixWording {
    const Design& design;

    QString ship(const ShipId& id) const { return Names::ship(design, id); }

    QString operator()(const fix::ClearCell& /*edit*/) const { return tr("Remove the slot"); }
    QString operator()(const fix::MoveSlot& edit) const
    {
        return tr("Move the slot to %1").arg(Names::of(edit.to));
    }
    QString operator()(const fix::NameShip& edit) const
    {
        return tr("Give the slot to %1").arg(ship(edit.ship));
    }
    QString operator()(const fix::DismissAdmiral& /*edit*/) const { return tr("Make it an ordinary slot"); }

    QString operator()(const fix::Loosen& /*edit*/) const
    {
        return tr("Loosen to %1").arg(Names::of(Tightness::Defend));
    }

    QString operator()(const fix::SetSpacing& edit) const
    {
        return tr("Space columns by %1 su and rows by %2 su").arg(edit.spacing.column).arg(edit.spacing.row);
    }

    QString operator()(const fix::MakeFlagship& edit) const
    {
        return tr("Make %1 the one flagship").arg(ship(edit.ship));
    }

    QString operator()(const fix::MakeGuard& edit) const
    {
        return tr("Change the role of %1 to %2").arg(ship(edit.ship), Names::of(EscortRole::Guard));
    }

    QString operator()(const fix::LeaveWings& edit) const
    {
        return tr("Take %1 out of every wing").arg(ship(edit.ship));
    }

    QString operator()(const fix::ForgetShip& edit) const
    {
        return tr("Remove \"%1\" from the wings and escort groups").arg(toQString(edit.ship));
    }

    QString operator()(fix::DropNamelessEscorts /*edit*/) const
    {
        return tr("Remove the escorts that name no ship");
    }
};

QString FindingText::place(const Design& design, const Finding& finding)
{
    if (finding.breach)
        return BreachText::place(*finding.breach);
    if (finding.fromWing)
        return switchName({*finding.fromWing, *finding.wing});
    if (finding.wing && !finding.cell)
        return tr("wing %1").arg(*finding.wing + 1);
    if (!finding.wing && !finding.ships.empty() && design.groupOf(finding.ships.front()))
        return tr("escorts of %1").arg(Names::ship(design, finding.leader));
    return BreachText::place({.wing = finding.wing, .cell = finding.cell});
}

QString FindingText::cause(const Design& design, const Finding& finding)
{
    const QString ships = shipList(design, finding.ships);
    const QString leader = Names::ship(design, finding.leader);
    const QString amount = Names::whole(finding.amount);
    const QString limit = Names::whole(finding.limit);
    const bool isOneShip = finding.ships.size() == 1;
    switch (finding.kind) {
    case FindingKind::BrokenRule:
        return BreachText::cause(design, *finding.breach);
    case FindingKind::StationsTooClose:
        return tooClose(design, finding);
    case FindingKind::TooSlow:
        return (isOneShip ? tr("%1 cannot keep up with %2 at its top speed of %3 su/s: it keeps station at "
                               "%4 su/s.")
                          : tr("%1 cannot keep up with %2 at its top speed of %3 su/s: the slowest keeps "
                               "station at %4 su/s."))
            .arg(ships, leader, limit, amount);
    case FindingKind::LagsInTurn:
        return tr("%1 is too far out for its speed: when %2 makes a quarter turn, it needs about %3 s to "
                  "regain its station.")
            .arg(ships, leader, amount);
    case FindingKind::ClassSlotUnfilled:
        return tr("No ship of its class is left to fill this slot.");
    case FindingKind::ClassSlotTakesEscort:
        return (finding.ships.front() == finding.leader
                    ? tr("This class slot will take %1, which leads an escort group.").arg(ships)
                    : tr("This class slot will take %1, which also escorts %2, and the two will pull it "
                         "different ways.")
                          .arg(ships, leader));
    case FindingKind::AdmiralWillNotLead:
        return tr("%1 will not lead while %2 is deployed, and as admiral it is not steered to its cell "
                  "either.")
            .arg(ships, leader);
    case FindingKind::SupportUnarmed:
        return tr("%1 has nothing to support %2 with: no fighters, and no weapon but point defence.")
            .arg(ships, leader);
    case FindingKind::EscortOnCell:
        return tr("The station of the escort %1 lies on the cell of %2.")
            .arg(Names::ship(design, finding.ships[0]), Names::ship(design, finding.ships[1]));
    case FindingKind::SwitchCollides:
        return collisions(design, finding);
    case FindingKind::NeverSettles:
        return (isOneShip ? tr("%1 is still not at rest on its station after %2.")
                          : tr("%1 are still not at rest on their stations after %2."))
            .arg(ships, Names::clock(finding.amount));
    case FindingKind::SwitchesNotFlown:
        return tr("The design deploys too many ships to fly every drill: %1 of %2 went unchecked.")
            .arg(amount, limit);
    }
    return {};
}

QString FindingText::fix(const Design& design, const Fix& offered)
{
    return std::visit(FixWording{design}, offered);
}

QString FindingText::switchName(WingPair wings)
{
    return tr("%1→%2").arg(Names::wingKey(wings.from), Names::wingKey(wings.to));
}

QString FindingText::timeToForm(std::optional<double> seconds)
{
    return seconds ? tr("%1 s").arg(Names::whole(*seconds)) : tr("never");
}

QString FindingText::outcome(const QString& subject, int collidingPairs, std::optional<double> formedSeconds)
{
    return tr("%1: colliding pairs %2, time to form %3")
        .arg(subject, QString::number(collidingPairs), timeToForm(formedSeconds));
}

QString FindingText::drill(const DrillResult& result)
{
    return outcome(switchName(result.wings), static_cast<int>(result.collisions.size()),
                   result.formedSeconds);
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
    if (names.size() < 2)
        return names.value(0);
    const QString last = names.takeLast();
    return tr("%1 and %2", "end of a list").arg(names.join(tr(", ", "within a list")), last);
}

QString FindingText::tooClose(const Design& design, const Finding& finding)
{
    const QString worst =
        tr("The stations of %1 and %2 are %3 su apart, but their hulls need %4 su.")
            .arg(Names::ship(design, finding.ships[0]), Names::ship(design, finding.ships[1]),
                 Names::whole(finding.amount), Names::whole(finding.limit));
    return finding.ships.size() > 2
               ? tr("%1 In all, %2 ships overlap.").arg(worst, QString::number(finding.ships.size()))
               : worst;
}

QString FindingText::collisions(const Design& design, const Finding& finding)
{
    const QString first =
        tr("%1 hits %2 at %3.")
            .arg(Names::ship(design, finding.ships[0]), Names::ship(design, finding.ships[1]),
                 Names::clock(secondsAt(finding.moment->step)));
    return finding.amount > 1 ? tr("%1 In all, %2 pairs collide.").arg(first, Names::whole(finding.amount))
                              : first;
}

} // namespace echelon
