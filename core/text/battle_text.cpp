#include "core/text/battle_text.h"

#include "core/io/name_limit.h"
#include "core/sim/simulation.h"
#include "core/text/names.h"

namespace echelon {

bool followsGroup(const Simulation& simulation, int ship)
{
    const Battle* battle = simulation.battle();
    if (!battle)
        return false;
    // The zone's edge and the grid's pace change a pilot's desired motion too, but leave its facing alone.
    const std::optional<DesiredMotion>& flown = battle->desiredMotionOf(ship);
    return flown && flown->facing != battle->pilot(ship).desired().facing;
}

QString BattleText::name(Mode mode)
{
    return EnumTable<Mode, QString>{tr("Stand Off"),   tr("Flee"),           tr("Escort"),
                                    tr("Idle"),        tr("Strike Through"), tr("Ram"),
                                    tr("Guard Base"),  tr("Point Blank"),    tr("Avoid Base"),
                                    tr("Return Home"), tr("Drift")}[mode];
}

QString BattleText::name(Switch which)
{
    return EnumTable<Switch, QString>{tr("Aggressive"),
                                      tr("Stand off"),
                                      tr("Retreat"),
                                      tr("Stand at all costs"),
                                      tr("Strike through"),
                                      tr("Ram"),
                                      tr("Guard base"),
                                      tr("Avoid base"),
                                      tr("Fleet member"),
                                      tr("Attack dangerous first"),
                                      tr("Attack bases"),
                                      tr("Fire at the escorted's targets"),
                                      tr("Fly at the escorted's targets"),
                                      tr("Fly at what it fires at"),
                                      tr("Quick strike"),
                                      tr("Close to point blank"),
                                      tr("Return home")}[which];
}

QString BattleText::meaning(Switch which)
{
    return EnumTable<Switch, QString>{tr("Closes in and fights at the range of its guns."),
                                      tr("Keeps its stand-off range, and circles its target."),
                                      tr("Flees from the start."),
                                      tr("Never flees, however badly it is hurt."),
                                      tr("Runs in, fires one salvo, and keeps away until the next."),
                                      tr("Flies into its target, peels off, and does it again."),
                                      tr("Stays by a base of its own side, between it and the enemy."),
                                      tr("Goes round enemy bases, and never flies at one."),
                                      tr("Circles its escort target, if that ship has this option too."),
                                      tr("Flies at the largest enemy, and not the nearest."),
                                      tr("Flies at bases before any ship."),
                                      tr("Fires at whatever the ship that it escorts fires at."),
                                      tr("Flies at whatever the ship that it escorts flies at."),
                                      tr("Flies at whatever the ship that it escorts fires at."),
                                      tr("They run in, fire one salvo, and keep away until the next."),
                                      tr("They circle just off their target's hull."),
                                      tr("They dock to re-arm when their missiles are spent.")}[which];
}

QString BattleText::name(Arrival arrival)
{
    return EnumTable<Arrival, QString>{tr("Loose"), tr("Medium"), tr("Tight"), tr("Lock")}[arrival];
}

std::array<QString, manualFields.size()> BattleText::manualFieldNames()
{
    return std::to_array({tr("Hull speed"), tr("Mass in kT"), tr("Engines"), tr("Engine energy"),
                          tr("Generators"), tr("Generator energy"), tr("Evasive bonus"), tr("Attack bonus"),
                          tr("Engine damage, %"), tr("System damage, %")});
}

QString BattleText::name(const Scenario& scenario)
{
    return scenario.name.empty() ? tr("Unnamed scenario") : shownName(scenario.name);
}

QString BattleText::group(const Scenario& scenario, int index)
{
    const std::string& given = scenario.groups[index].name;
    return given.empty() ? tr("Group %1").arg(index + 1) : shownName(given);
}

QStringList BattleText::hostiles(const Scenario& scenario)
{
    QStringList names;
    for (const HostileGroup& group : scenario.groups) {
        for (const Hostile& hostile : group.ships)
            names << tr("#%1 %2").arg(QString::number(names.size() + 1), enemy(hostile.spec));
    }
    return names;
}

QString BattleText::action(const PlayerAction& action, const QStringList& hostileNames)
{
    if (const auto* change = std::get_if<SwitchWing>(&action))
        return tr("Switch to %1").arg(Names::wingKey(change->wing));
    if (const auto* call = std::get_if<CallTarget>(&action)) {
        return call->hostile ? tr("Target %1").arg(hostileNames.value(*call->hostile, tr("a missing enemy")))
                             : tr("Clear the target");
    }
    if (std::holds_alternative<ToggleFormation>(action))
        return tr("Formation on or off");
    return std::holds_alternative<FlyRoute>(action) ? tr("Fly a route") : tr("Steer by hand");
}

QString BattleText::ship(const Design& design, const Ship& ship)
{
    if (ship.isBase && ship.spec->name.empty())
        return tr("Base");
    return ship.side == Side::Hostile ? enemy(*ship.spec) : Names::ship(design, *ship.spec);
}

QString BattleText::enemy(const ShipSpec& ship)
{
    return ship.name.empty() ? Names::hull(ship) : Names::ship(Design(), ship);
}

QString BattleText::unit(const Design& design, const World& world, int index)
{
    // These stand for %1 in the sentences of pilot().
    if (index == noUnit)
        return tr("its next target");
    if (world.isSquadron(index))
        return tr("the fighters of %1").arg(unit(design, world, world.squadron(index).carrier));
    return ship(design, world[index]);
}

QString BattleText::flight(const World& world, int ship, const CombatPilot& pilot)
{
    if (pilot.briefing().switches.has(Switch::Retreat))
        return tr("Its own pilot flees, because it has orders to retreat.");
    if (isLowOnAmmo(*world[ship].armament, world[ship].weapons))
        return tr("Its own pilot flees, because it is low on ammunition.");
    return tr("Its own pilot flees, because it is badly damaged.");
}

QString BattleText::pilot(const Design& design, const World& world, int ship, const CombatPilot& pilot)
{
    const UnitIndex aim = pilot.targets().flightTarget();
    const QString target = unit(design, world, aim);
    const bool chases = pilot.phase() == Phase::Chase;
    const EnumTable<Mode, QString> deeds{
        tr("Its own pilot stands off from %1.").arg(target),
        flight(world, ship, pilot),
        tr("Its own pilot circles %1, which leads its fleet.")
            .arg(unit(design, world, pilot.briefing().fleetLeader)),
        aim == noUnit ? tr("Its own pilot idles, because it has no target.")
                      : tr("Its own pilot idles, and is not closing on %1.").arg(target),
        chases ? tr("Its own pilot runs in to fire a salvo at %1.").arg(target)
               : tr("Its own pilot keeps away until its next strike."),
        chases ? tr("Its own pilot runs in to ram %1.").arg(target)
               : tr("Its own pilot peels off before its next ram."),
        tr("Its own pilot guards the base."),
        tr("Its own pilot closes to point blank on %1.").arg(target),
        tr("Its own pilot goes round an enemy base that is in its way."),
        tr("Its own pilot returns to re-arm."),
        tr("Its own pilot can only drift, because it has no working engines.")};
    return deeds[pilot.mode()];
}

} // namespace echelon
