#include "core/text/explanations.h"

#include "core/control/escort_limits.h"
#include "core/io/name_limit.h"
#include "core/sim/ship_status.h"
#include "core/text/battle_text.h"
#include "core/text/names.h"

#include <QLocale>

namespace echelon {
namespace {

QString labelOf(const Design& design, const Simulation& simulation, ShipIndex ship)
{
    return BattleText::ship(design, simulation.world()[ship]);
}

} // namespace

QString Explanations::of(Tightness tightness)
{
    const QString leash =
        tr("Left alone until %1 su from its station, then steered back to within %2 su.")
            .arg(Names::whole(leashOf[tightness].outer), Names::whole(leashOf[tightness].inner));
    const EnumTable<Tightness, QString> brake{tr("It is never braked."),
                                              tr("With strong enemies near, it may not thrust away."),
                                              tr("Beyond that it is braked hard, whatever its pilot wants.")};
    return leash + u' ' + brake[tightness];
}

QString Explanations::of(EscortRole role)
{
    return EnumTable<EscortRole, QString>{
        tr("Holds a station on the escorted ship's rear quarter, with %1 su of slack.")
            .arg(Names::whole(escortLeash.outer)),
        tr("Waits astern with its missiles held. When the escorted ship has a target it comes up to the "
           "flank "
           "and fires, and it withdraws when dry or past %1% flux. A carrier stays astern and sends its "
           "fighters.")
            .arg(Names::whole(100 * supportFluxLimit)),
        tr("Fights on the escorted ship's beam. It falls back past %1% flux or %2% hard flux, and returns "
           "below "
           "%3%.")
            .arg(Names::whole(100 * brawlerFluxLimit), Names::whole(100 * brawlerHardFluxLimit),
                 Names::whole(100 * recoveredFlux)),
        tr("Gets the game's own escort order, and is never steered by the mod.")}[role];
}

QString Explanations::ofAdmiral()
{
    return tr("Leads the formation when the flagship is not deployed. Beside the flagship, the mod "
              "leaves an admiral unsteered.");
}

QString Explanations::of(const Slot& slot)
{
    const QString tightness = tr("%1: %2").arg(Names::of(slot.tightness), of(slot.tightness));
    return slot.isAdmiral ? tightness + u'\n' + ofAdmiral() : tightness;
}

QString Explanations::of(const EscortSlot& slot)
{
    return tr("%1: %2").arg(Names::of(slot.role), of(slot.role));
}

QString Explanations::name(EscortState state)
{
    return EnumTable<EscortState, QString>{tr("holding"), tr("advancing"), tr("firing"),
                                           tr("withdrawing")}[state];
}

QString Explanations::name(RuleSet rules)
{
    return rules == RuleSet::Released ? tr("As in the game") : tr("As described");
}

QString Explanations::name(Manoeuvre manoeuvre)
{
    return EnumTable<Manoeuvre, QString>{tr("Cruise"),         tr("Turn"),        tr("Wing cycle"),
                                         tr("Contact"),        tr("Skirmish"),    tr("Ambush"),
                                         tr("Carrier strike"), tr("Base defence")}[manoeuvre];
}

QString Explanations::of(WithdrawReason reason)
{
    switch (reason) {
    case WithdrawReason::NoTarget:
        return tr("there is no target");
    case WithdrawReason::Flux:
        return tr("its flux ran high");
    case WithdrawReason::OutOfRange:
        return tr("the target went out of range");
    case WithdrawReason::Dry:
        return tr("its missiles are spent or reloading");
    }
    return {};
}

QString Explanations::activity(const Design& design, const Simulation& simulation, const ShipSpec& ship)
{
    const QString name = Names::ship(design, ship);
    const ShipIndex index = simulation.controller().binder().indexOf(ship.id);
    if (index == noShip)
        return (ship.deployed ? tr("%1 is in no wing and no escort group, so it stays out of the preview.")
                              : tr("%1 does not deploy, so it stays out of the preview."))
            .arg(name);
    return activity(design, simulation, index);
}

QString Explanations::activity(const Design& design, const Simulation& simulation, ShipIndex index)
{
    const Ship& ship = simulation.world()[index];
    const QString name = labelOf(design, simulation, index);
    if (!ship.isDeployed())
        return tr("%1 has not arrived yet, because it is in the second wave.").arg(name);
    if (!ship.isAlive())
        return tr("%1 has been destroyed, and is a wreck.").arg(name);

    const ShipStatus status = shipStatuses(simulation)[index];
    QString text = tr("%1: %2").arg(name, duty(design, simulation, index, status));
    if (status.pilot && !followsGroup(simulation, index))
        text += u' ' + BattleText::pilot(design, simulation.world(), index, *status.pilot);
    if (ship.isOverloaded())
        text += u' ' + tr("Overloaded for %1 s more.").arg(std::ceil(ship.overloadSeconds));
    if (ship.hull < 1 || ship.flux > 0)
        text += u' ' +
                tr("Hull %1%, flux %2%.").arg(Names::whole(100 * ship.hull), Names::whole(100 * ship.flux));
    for (const auto [first, second] : simulation.contacts().hullsTouching()) {
        if (first == index || second == index)
            text +=
                u' ' +
                tr("Colliding with %1.").arg(labelOf(design, simulation, first == index ? second : first));
    }
    return text;
}

QString Explanations::duty(const Design& design, const Simulation& simulation, ShipIndex index,
                           const ShipStatus& status)
{
    const Controller& controller = simulation.controller();
    const Ship& ship = simulation.world()[index];
    if (ship.isBase)
        return ship.side == Side::Friendly ? tr("a friendly base.") : tr("an enemy base.");
    if (ship.side == Side::Hostile)
        return followsGroup(simulation, index) ? tr("an enemy, keeping to its group's grid or route.")
                                               : tr("an enemy.");
    if (controller.commander() == noShip)
        return tr("not steered, because there is no flagship or admiral to lead.");
    if (index == controller.commander())
        return tr("the commander, making %1 su/s. The grid is centred on it and turns with it.")
            .arg(Names::whole(length(ship.velocity)));
    if (status.slotShip)
        return slotDuty(simulation, ship, status);
    if (status.escort)
        return escortDuty(design, simulation, ship, status);
    if (status.slot)
        return tr("not steered, because it is an admiral and another ship leads.");
    if (simulation.design().groupLedBy(ship.spec->id))
        return tr("has escorts. The mod steers its escorts but not the ship itself, which keeps company with "
                  "the fleet.");
    return tr("not steered, because it has no slot in %1.").arg(Names::wingKey(controller.wing()));
}

QString Explanations::slotDuty(const Simulation& simulation, const Ship& ship, const ShipStatus& status)
{
    if (!simulation.controller().isOn())
        return tr("not steered, because the formation is off.");
    if (status.slotShip->isWaiting())
        return tr("waiting %1 s more, so that a ship with less far to go can cross its path.")
            .arg(QLocale().toString(status.slotShip->wait, 'f', 1));
    return tr("%1 slot.").arg(Names::of(status.slot->tightness)) + u' ' + stationKeeping(ship, status);
}

QString Explanations::escortDuty(const Design& design, const Simulation& simulation, const Ship& ship,
                                 const ShipStatus& status)
{
    const Escort& escort = *status.escort;
    const EscortBinding& binding = escort.binding();
    QStringList parts{tr("%1 of %2.", "Guard of Onslaught")
                          .arg(Names::of(binding.role), labelOf(design, simulation, binding.principal))};
    if (!status.station)
        return parts.first() + u' ' + tr("Flown by the game's own AI, not by the mod.");

    const QString target =
        escort.target() == noShip ? tr("its target") : labelOf(design, simulation, escort.target());
    switch (escort.state()) {
    case EscortState::Hold:
        parts << stationKeeping(ship, status);
        break;
    case EscortState::Advance:
        parts << tr("Advancing to the flank, because %1 is out of range.").arg(target);
        break;
    case EscortState::Fire:
        parts << tr("Firing on %1 from the flank, at %2% flux.").arg(target, Names::whole(100 * ship.flux));
        break;
    case EscortState::Withdraw:
        parts << tr("Withdrawing, because %1.").arg(of(escort.withdrawReason()));
        break;
    }
    const Orders& orders = simulation.orders(binding.ship);
    if (orders.holdMissiles)
        parts << tr("Missiles held.");
    if (orders.fighters == FighterOrder::Attack)
        parts << tr("Fighters sent at %1.").arg(target);
    return parts.join(u' ');
}

QString Explanations::stationKeeping(const Ship& ship, const ShipStatus& status)
{
    constexpr double noticeableDetour = 20; // su

    const QString away = Names::whole(distance(status.station.value_or(ship.position), ship.position));
    QString text;
    if (status.keeper()->isInLeash())
        text = tr("Left alone, %1 su from its station, inside its slack of %2 su.")
                   .arg(away, Names::whole(status.leash().outer));
    else if (ship.isCalm())
        text = tr("Beyond its slack, so it is steered toward its station, %1 su away.").arg(away);
    else
        text =
            tr("Beyond its slack, %1 su from its station. With enemies near it slides back without turning.")
                .arg(away);
    if (const double detour = length(status.keeper()->detour()); detour > noticeableDetour)
        text += u' ' + tr("Other ships push its goal %1 su aside.").arg(Names::whole(detour));
    return text;
}

} // namespace echelon
