#include "core/sim/battle.h"

#include "core/base/find.h"
#include "core/pilots/helm.h"
#include "core/sim/battle_report.h"
#include "core/sim/wing_leader.h"
#include "core/world/damage.h"
#include "core/world/hangar.h"
#include "core/world/impacts.h"
#include "core/world/inertia.h"
#include "core/world/missile_flight.h"
#include "core/world/sensors.h"

namespace echelon {
namespace {

constexpr int mostGunnerySteps = stepsPerSecond / 4;
/// Stands for peak performance time. Without it, even fleets would back off and vent for ever.
constexpr int peakSteps = 150 * stepsPerSecond;

/// The mean top speed of a side's ships, in which the large ones count the most.
double paceOf(const World& world, Side side)
{
    double sum = 0;
    double weight = 0;
    for (const Ship& ship : world.ships) {
        if (ship.side == side && ship.isAlive() && !ship.isBase) {
            sum += ship.topSpeed * ship.figures.mass;
            weight += ship.figures.mass;
        }
    }
    return weight > 0 ? sum / weight : 0;
}

} // namespace

Battle::Battle(const OrderOfBattle& order, Random random)
    : m_crews(order.world.ships.size())
    , m_hostileHelms(order.scenario, static_cast<ShipIndex>(order.design.fleet.size()))
    , m_tickSteps(order.world.stepsPerTick())
    , m_gunnerySteps(std::min(mostGunnerySteps, m_tickSteps))
{
    m_pilots.reserve(order.briefings.size());
    for (const Briefing& briefing : order.briefings)
        m_pilots.emplace_back(briefing, random.fork());
}

std::vector<ShipIndex> Battle::admitSecondWaves(World& world) const
{
    constexpr int lastEntryTick = 300;

    std::vector<ShipIndex> arrivals;
    const int entryStep = lastEntryTick * m_tickSteps;
    if (world.step > entryStep || world.step % m_tickSteps != 0)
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

void Battle::forEachInTurn(const World& world, int interval, UnitIndex end, auto visit)
{
    const int stride = world.step == 0 ? 1 : interval;
    for (UnitIndex unit = (stride - world.step % stride) % stride; unit < end; unit += stride)
        visit(unit);
}

Signals Battle::signalsFor(const World& world, UnitIndex unit) const
{
    const CombatPilot& pilot = m_pilots[unit];
    const ShipIndex escorted = pilot.briefing().escorted;
    const bool isSquadron = world.isSquadron(unit);
    const Crew& crew = m_crews[isSquadron ? world.squadron(unit).carrier : unit];
    Signals signals{.calledTarget = crew.calledTarget,
                    .escortedTarget =
                        escorted == noShip ? noUnit : m_pilots[escorted].targets().flightTarget()};
    if (isSquadron) {
        signals.isRecalled = crew.recallsFighters || (!pilot.briefing().switches.has(Switch::GuardBase) &&
                                                      pilot.targets().forMovement().units().empty());
        return signals;
    }
    signals.isFireHeld = crew.guns.held > crew.guns.bearing;
    if (unit == m_commander)
        signals.wingCourse = m_wingCourse;
    if (m_firstShotStep)
        signals.mustPress = world.step - *m_firstShotStep > peakSteps;
    else
        signals.pace = m_sidePace[static_cast<std::size_t>(world[unit].side)];
    return signals;
}

void Battle::takeStock(const World& world, const Controller& controller)
{
    m_commander = controller.commander();
    m_wingCourse = leadWing(world, controller, m_firstShotStep.has_value());
    if (!m_firstShotStep)
        m_sidePace = {paceOf(world, Side::Friendly), paceOf(world, Side::Hostile)};

    bool isFighting = false;
    for (ShipIndex index = 0; index < world.size(); ++index) {
        m_isJoined = m_isJoined || (world[index].isAlive() && !world[index].isCalm());
        isFighting = isFighting || (world[index].isAlive() && m_crews[index].guns.bearing > 0);
    }
    if (isFighting && !m_firstShotStep)
        m_firstShotStep = world.step;
    const double seconds = secondsAt(mostGunnerySteps);
    for (ShipIndex index = 0; index < world.size(); ++index) {
        if (world[index].isLivingFriend() && !world[index].isBase) {
            m_tally.gunsBearing += m_crews[index].guns.bearing * seconds;
            m_tally.gunsHeld += m_crews[index].guns.held * seconds;
        }
    }
    for (const SlotShip& slotShip : controller.slotShips()) {
        if (const Ship& ship = world[slotShip.ship]; isFighting && ship.isAlive() && controller.isOn()) {
            const double astray = distance(controller.station(world, slotShip), ship.position);
            m_tally.inFormation += seconds;
            m_tally.offStation += astray > offStationDistance ? seconds : 0;
        }
    }
}

void Battle::thinkForShip(World& world, ShipIndex index, bool isPlayer)
{
    Ship& ship = world[index];
    if (!ship.isAlive())
        return;
    m_pilots[index].think(world, index, signalsFor(world, index));
    const UnitIndex target = m_pilots[index].targets().flightTarget();
    // The player's ship has a target of its own only while its own pilot flies it.
    if (!isPlayer || m_crews[index].desired)
        ship.target = ship.isCalm() || world.isSquadron(target) ? noShip : target;
    ship.fightersAttacking = false;

    const UnitIndex threat = world.isActive(target) ? target : ship.fire.attacker;
    if (ship.isShieldUp && threat != noUnit)
        ship.shieldHeading = withLength(world.body(threat).position - ship.position, 1);
}

void Battle::thinkForSquadron(World& world, UnitIndex unit)
{
    Squadron& squadron = world.squadron(unit);
    if (squadron.state == SquadronState::Lost || !world[squadron.carrier].isDeployed())
        return;
    // It keeps watch from the hangar too, so as to know when to launch.
    CombatPilot& pilot = m_pilots[unit];
    const Signals signals = signalsFor(world, unit);
    if (!signals.isRecalled)
        launch(world, squadron);
    pilot.think(world, unit, signals);
    if (squadron.isFlying() && pilot.mode() == Mode::ReturnHome)
        tryToDock(world, unit, pilot.briefing().skill);
}

void Battle::think(World& world, const Controller& controller, ShipIndex player)
{
    refreshThreats(world);
    if (world.step % mostGunnerySteps == 0)
        takeStock(world, controller);
    for (const Escort& escort : controller.escorts()) {
        Crew& crew = m_crews[escort.binding().ship];
        const bool isSteered = escort.isSteered(world);
        crew.calledTarget = isSteered ? escort.target() : noShip;
        crew.holdsFire = isSteered && escort.state() == EscortState::Withdraw;
    }
    if (player != noShip)
        m_crews[player].calledTarget = m_calledTarget;

    forEachInTurn(world, m_tickSteps, world.size(),
                  [&](ShipIndex index) { thinkForShip(world, index, index == player); });
    if (world.isAlive(player) && (world.isAlive(m_calledTarget) || !m_crews[player].desired))
        world[player].target = m_calledTarget;
    for (Crew& crew : m_crews)
        crew.desired.reset();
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
    if (pilot.mode() != Mode::Ram || pilot.phase() != Phase::Chase || !m_crews[index].desired)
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

void Battle::fight(World& world, UnitIndex unit, std::span<const Orders> orders)
{
    const double seconds = secondsAt(m_gunnerySteps);
    const CombatPilot& pilot = m_pilots[unit];
    if (!world.isActive(unit))
        return;
    if (world.isSquadron(unit))
        return Gunnery::fireSquadron(world, unit, pilot.fireTargets(), seconds);

    Ship& ship = world[unit];
    Crew& crew = m_crews[unit];
    crew.recallsFighters = orders[unit].fighters == FighterOrder::Return;
    recover(ship, world.step, seconds, crew.guns.bearing > 0);
    crew.guns =
        m_gunnery.fireShip(world, unit,
                           {.targets = crew.holdsFire ? std::span<const UnitIndex>() : pilot.fireTargets(),
                            .defenceTargets = pilot.targets().forWeapons().units(),
                            .holdMissiles = orders[unit].holdMissiles},
                           seconds);
    if (!fliesByInertia(ship))
        updateBoost(ship, seconds);
}

void Battle::move(World& world, ShipIndex index, const Orders& orders)
{
    Ship& ship = world[index];
    if (ship.presence == Presence::Wreck && ship.velocity != Vec2())
        fly(ship, {Command::Decelerate});
    if (!ship.isAlive() || ship.isBase)
        return;
    if (ship.isLamed)
        moveShip(ship, {}, std::nullopt, world.settings);
    else
        moveShip(ship, orders, m_crews[index].desired, world.settings);
    if (ship.joltSeconds > 0)
        settleJolt(ship);
}

void Battle::resolve(World& world, std::span<const Orders> orders)
{
    forgetOldShots(world);
    world.newWrecks.clear();
    resolveCollisions(world);
    for (UnitIndex unit = world.size(); unit < world.unitCount(); ++unit) {
        Squadron& squadron = world.squadron(unit);
        const CombatPilot& pilot = m_pilots[unit];
        if (!squadron.isFlying()) {
            serviceSquadron(world, squadron, pilot.briefing().skill);
            continue;
        }
        if (pilot.mode() != Mode::ReturnHome && world[squadron.carrier].isAlive())
            world[squadron.carrier].fightersAttacking = true;
        squadron.fly(pilot.desired(), world.settings.zoneRadius);
    }
    for (ShipIndex index = 0; index < world.size(); ++index)
        move(world, index, orders[index]);
    forEachInTurn(world, m_tickSteps, world.unitCount(), [&](UnitIndex unit) {
        if (world.isSquadron(unit))
            thinkForSquadron(world, unit);
        else if (world[unit].isAlive())
            tryToRam(world, unit);
    });
    forEachInTurn(world, m_gunnerySteps, world.unitCount(),
                  [&](UnitIndex unit) { fight(world, unit, orders); });
    flyMissiles(world);
}

} // namespace echelon
