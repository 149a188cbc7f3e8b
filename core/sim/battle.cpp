#include "core/sim/battle.h"

#include "core/base/find.h"
#include "core/pilots/helm.h"
#include "core/world/damage.h"
#include "core/world/gunnery.h"
#include "core/world/hangar.h"
#include "core/world/inertia.h"
#include "core/world/missile_flight.h"
#include "core/world/sensors.h"

namespace echelon {

Battle::Battle(const OrderOfBattle& order, Random random)
    : m_crews(order.world.ships.size())
    , m_hostileHelms(order.scenario, static_cast<ShipIndex>(order.design.fleet.size()))
{
    m_pilots.reserve(order.briefings.size());
    for (const Briefing& briefing : order.briefings)
        m_pilots.emplace_back(briefing, random.fork());
}

std::vector<ShipIndex> Battle::admitSecondWaves(World& world) const
{
    constexpr int lastEntryTick = 300;

    std::vector<ShipIndex> arrivals;
    const int entryStep = lastEntryTick * world.stepsPerTick();
    if (world.step > entryStep || world.step % world.stepsPerTick() != 0)
        return arrivals;
    for (const Side side : {Side::Friendly, Side::Hostile}) {
        const bool firstWaveFights = std::ranges::any_of(world.ships, [&](const Ship& ship) {
            return ship.side == side && ship.isAlive() && !ship.isAdrift && !ship.isBase;
        });
        if (firstWaveFights && world.step < entryStep)
            continue;
        for (ShipIndex index = 0; index < world.size(); ++index) {
            if (world[index].side == side && !world[index].isDeployed()) {
                world[index].presence = Presence::Alive;
                arrivals.push_back(index);
            }
        }
    }
    return arrivals;
}

bool Battle::isTickOf(const World& world, UnitIndex unit)
{
    return world.step == 0 || (world.step + unit) % world.stepsPerTick() == 0;
}

Signals Battle::signalsFor(const World& world, UnitIndex unit) const
{
    const CombatPilot& pilot = m_pilots[unit];
    const ShipIndex escorted = pilot.briefing().escorted;
    const bool isSquadron = world.isSquadron(unit);
    const Crew& crew = m_crews[isSquadron ? world.squadron(unit).carrier : unit];
    const bool hasNothingToDo =
        !pilot.briefing().switches.has(Switch::GuardBase) && pilot.targets().forMovement().units().empty();
    return {.calledTarget = crew.calledTarget,
            .escortedTarget = escorted == noShip ? noUnit : m_pilots[escorted].targets().flightTarget(),
            .isRecalled = isSquadron && (crew.recallsFighters || hasNothingToDo)};
}

void Battle::think(World& world, const Controller& controller, ShipIndex player)
{
    refreshThreats(world);
    for (const Escort& escort : controller.escorts()) {
        Crew& crew = m_crews[escort.binding().ship];
        const bool isSteered = escort.isSteered(world);
        crew.calledTarget = isSteered ? escort.target() : noShip;
        crew.holdsFire = isSteered && escort.state() == EscortState::Withdraw;
    }
    if (player != noShip)
        m_crews[player].calledTarget = world[player].target;

    for (ShipIndex index = 0; index < world.size(); ++index) {
        m_crews[index].desired.reset();
        Ship& ship = world[index];
        if (!ship.isAlive() || !isTickOf(world, index))
            continue;
        m_pilots[index].think(world, index, signalsFor(world, index));
        const UnitIndex target = m_pilots[index].targets().flightTarget();
        if (index != player)
            ship.target = ship.isCalm() || world.isSquadron(target) ? noShip : target;
        ship.fightersAttacking = false;
    }
}

void Battle::steer(const World& world, ShipIndex index, Orders& orders)
{
    const Ship& ship = world[index];
    if (!ship.isAlive() || ship.isBase)
        return;
    DesiredMotion desired = ship.side == Side::Hostile
                                ? m_hostileHelms.desiredMotionOf(world, index, m_pilots[index])
                                : m_pilots[index].desired();
    if (fliesByInertia(ship)) {
        steerFacing(ship, desired.facing, orders);
    } else {
        // A route may lead out of the zone; the manual's own patterns may not.
        if (desired.velocity == m_pilots[index].desired().velocity)
            desired.velocity = alongZoneEdge(ship.position, desired.velocity, world.settings.zoneRadius);
        steerToMotion(ship, desired, world.step, orders);
    }
    m_crews[index].desired = desired;
}

void Battle::tryToRam(World& world, ShipIndex index)
{
    CombatPilot& pilot = m_pilots[index];
    if (pilot.mode() != Mode::Ram || pilot.phase() != Phase::Chase || !m_crews[index].desired ||
        !isTickOf(world, index))
        return;
    const double reach = ramDistance(*world[index].spec, world.settings.units, world.random);
    const auto wanted = pilot.targets().forMovement().units();
    const auto strike = [&](UnitIndex unit) {
        if (world.isSquadron(unit) || world.isBase(unit) || !world.isAlive(unit) ||
            gapBetween(world.body(index), world.body(unit)) > reach)
            return;
        ram(world, {index, pilot.briefing().skill}, {unit, m_pilots[unit].briefing().skill});
        pilot.noteRam();
    };
    std::ranges::for_each(wanted, strike);
    for (const UnitIndex unit : pilot.targets().forWeapons().units()) {
        if (!contains(wanted, unit))
            strike(unit);
    }
}

void Battle::resolveShip(World& world, ShipIndex index, const Orders& orders)
{
    Ship& ship = world[index];
    if (ship.presence == Presence::Wreck)
        fly(ship, {Command::Decelerate});
    if (!ship.isAlive())
        return;
    Crew& crew = m_crews[index];
    const CombatPilot& pilot = m_pilots[index];
    crew.recallsFighters = orders.fighters == FighterOrder::Return;
    recover(ship, world.step);
    fireWeapons(world, index,
                {.targets = crew.holdsFire ? std::span<const UnitIndex>() : pilot.fireTargets(),
                 .defenceTargets = pilot.targets().forWeapons().units(),
                 .holdMissiles = orders.holdMissiles});
    if (ship.isBase)
        return;
    tryToRam(world, index);
    if (ship.isLamed)
        moveShip(ship, {}, std::nullopt, world.settings);
    else
        moveShip(ship, orders, crew.desired, world.settings);
    if (!fliesByInertia(ship))
        updateBoost(ship);
    settleJolt(ship);
}

void Battle::tendSquadron(World& world, UnitIndex unit)
{
    Squadron& squadron = world.squadron(unit);
    CombatPilot& pilot = m_pilots[unit];
    const double skill = pilot.briefing().skill;
    if (!squadron.isFlying())
        serviceSquadron(world, squadron, skill);
    if (squadron.state != SquadronState::Lost && world[squadron.carrier].isDeployed() &&
        isTickOf(world, unit)) {
        // It keeps watch from the hangar too, so as to know when to launch.
        const Signals signals = signalsFor(world, unit);
        if (!signals.isRecalled)
            launch(world, squadron);
        pilot.think(world, unit, signals);
        if (squadron.isFlying() && pilot.mode() == Mode::ReturnHome)
            tryToDock(world, unit, skill);
    }
    if (!squadron.isFlying())
        return;
    if (pilot.mode() != Mode::ReturnHome && world[squadron.carrier].isAlive())
        world[squadron.carrier].fightersAttacking = true;
    fireSquadron(world, unit, pilot.fireTargets());
    squadron.fly(pilot.desired(), world.settings.zoneRadius);
}

void Battle::resolve(World& world, std::span<const Orders> orders)
{
    forgetOldShots(world);
    resolveCollisions(world);
    for (UnitIndex unit = world.size(); unit < world.unitCount(); ++unit)
        tendSquadron(world, unit);
    for (ShipIndex index = 0; index < world.size(); ++index)
        resolveShip(world, index, orders[index]);
    flyMissiles(world);
}

} // namespace echelon
