#include "core/text/breach_text.h"

#include "core/text/names.h"

namespace echelon {

QString BreachText::place(const Breach& breach)
{
    if (breach.wing && breach.cell)
        return tr("wing %1, %2").arg(*breach.wing + 1).arg(Names::of(*breach.cell));
    if (breach.scenario && breach.cue)
        return tr("scenario %1, cue %2").arg(*breach.scenario + 1).arg(*breach.cue + 1);
    if (breach.scenario)
        return tr("scenario %1").arg(*breach.scenario + 1);
    if (breach.group)
        return tr("escort group %1").arg(*breach.group + 1);
    return tr("fleet");
}

QString BreachText::cause(const Design& design, const Breach& breach)
{
    // Names can repeat, so the id goes with the name.
    const QString id = toQString(breach.ship);
    const QString name = Names::ship(design, breach.ship);
    const QString ship = name == id ? id : QStringLiteral("%1 (%2)").arg(name, id);
    switch (breach.rule) {
    case Rule::OneFlagship:
        return tr("%1 is a second flagship; a fleet has at most one.").arg(ship);
    case Rule::OneSlotPerCell:
        return tr("This cell holds more than one slot.");
    case Rule::ShipOrClass:
        return id.isEmpty() ? tr("This slot names neither a ship nor a class.")
                            : tr("The slot of %1 also names a class; it takes one or the other.").arg(ship);
    case Rule::OncePerWing:
        return tr("%1 is in this wing more than once.").arg(ship);
    case Rule::OneAdmiral:
        return tr("This is a second admiral; a wing has at most one.");
    case Rule::AdmiralIsNamed:
        return tr("The admiral must be a named ship.");
    case Rule::GroupSize:
        return tr("%1 has more than %2 escorts.").arg(ship, QString::number(maxEscorts));
    case Rule::GroupHasPrincipal:
        return tr("This group names no ship to escort.");
    case Rule::EscortIsNamed:
        return tr("An escort must be a named ship; a class here crashes the game.");
    case Rule::WingOrGroup:
        return tr("%1 is in both a wing and an escort group; a ship can be in only one of the two.")
            .arg(ship);
    case Rule::OneGroup:
        return tr("%1 is named more than once among the escort groups.").arg(ship);
    case Rule::ShipIsInFleet:
        return tr("The fleet has no ship with the id \"%1\".").arg(id);
    case Rule::HasCommander:
        return tr("There is no flagship, and no admiral in the starting wing, so the mod will steer no one.");
    case Rule::FlagshipAtCentre:
        return tr("%1 is the flagship, so it flies at the grid's centre and this slot does nothing.")
            .arg(ship);
    case Rule::ScenarioShipExists:
        return tr("Neither the fleet nor the scenario has a ship with the id \"%1\", so it is ignored.")
            .arg(id);
    case Rule::ScenarioIdIsUnique:
        return tr("More than one ship has the id \"%1\"; plans and targets go to the first.").arg(id);
    case Rule::ScenarioCallsAHostile:
        return tr("This calls an enemy that the scenario lacks, so it clears the target.");
    case Rule::ScenarioSwitchesAgree:
        return tr("The plan of %1 has two options that exclude each other.").arg(ship);
    case Rule::ScenarioFigureIsPossible:
        return breach.figure ? impossible(*breach.figure) : QString();
    }
    return {};
}

QString BreachText::impossible(const ImpossibleFigure& figure)
{
    const auto number = [](double value) { return QString::number(value, 'g', 12); };
    const QString key = toQString(figure.key);
    const QString value = number(figure.value);
    const QString least = number(figure.limits.least);
    const QString most = number(figure.limits.most);
    if (figure.ship.empty()) {
        return tr("\"%1\" is %2, but must be from %3 to %4; the run uses the nearer of those.")
            .arg(key, value, least, most);
    }
    return tr("\"%1\" of %2 is %3, but must be from %4 to %5; the run uses the nearer of those.")
        .arg(key, toQString(figure.ship), value, least, most);
}

} // namespace echelon
