#include "core/sim/simulation.h"

#include "core/sim/deployment.h"
#include "core/sim/wing_leader.h"
#include "core/world/bonuses.h"
#include "core/world/inertia.h"

#include <numeric>

namespace echelon {
namespace {

template <class... Visitors>
struct Overloaded : Visitors... {
    using Visitors::operator()...;
};

template <class... Visitors>
Overloaded(Visitors...) -> Overloaded<Visitors...>;

Design flownDesign(const Design& design, const RunOptions& options)
{
    Design flown = withDeployedShipsOnly(design, options.rules);
    if (!options.hasFormation) {
        flown.wings = {};
        flown.escortGroups.clear();
    }
    return flown;
}

/// Puts every ship in its starting place, and returns the places for the pilots.
std::vector<Offset> deploy(World& world, const Controller& controller)
{
    std::vector<Offset> spareOffsets = spareShipOffsets(world, controller);
    placeAtStart(world, controller, spareOffsets);
    return spareOffsets;
}

/// From exact ranks every run would open alike, and ties between targets would favour one side each time.
void loosenRanks(World& world)
{
    constexpr double mostOff = 150; // su

    for (Ship& ship : world.ships)
        ship.position +=
            Vec2{world.random.between(-mostOff, mostOff), world.random.between(-mostOff, mostOff)};
    world.noteMovement();
}

} // namespace

Simulation::Simulation(const Design& design, const Scenario& scenario, RunOptions options)
    : m_setup(std::make_shared<OrderOfBattle>(flownDesign(design, options), scenario))
    , m_cues(m_setup, &m_setup->scenario.cues)
    , m_world(m_setup->world)
    , m_controller(m_setup->design, options.rules, m_world, scenario.startWing.value_or(design.activeWing))
    , m_pilots(m_setup->design, scenario, deploy(m_world, m_controller))
    , m_orders(m_world.ships.size())
{
    m_pilots.assignTasks(m_controller);
    if (!options.hasFormation)
        placeInRanks(m_world, m_setup->design.fleet);
    if (options.scatterSeed != 0)
        scatterSlotShips(m_world, m_controller, Random(options.scatterSeed));
    m_world.random = Random(options.seed);
    if (!options.hasFormation)
        loosenRanks(m_world);
    if (scenario.isBattle())
        m_battle.emplace(*m_setup, m_world.random.fork());
}

void Simulation::advance(RunLog* log)
{
    constexpr int bonusSteps = stepsPerSecond / 4;

    Keys keys = performCues();
    if (m_setup->hasBonuses && step() % bonusSteps == 0)
        updateBonuses(m_world.ships);
    if (m_battle) {
        keys.toggle = keys.toggle || leaderEndsFormation();
        admitSecondWaves();
        m_battle->think(m_world, m_controller, playerShip());
    }

    std::ranges::fill(m_orders, Orders());
    const WingIndex wingBefore = m_controller.wing();
    m_controller.beforePilots(m_world, keys, stepSeconds, m_orders);
    if (m_controller.wing() != wingBefore)
        noteSwitch(log);
    if (m_battle) {
        m_pilots.fight(m_world, m_controller, *m_battle, m_orders);
        for (auto hostile = static_cast<ShipIndex>(design().fleet.size()); hostile < m_world.size();
             ++hostile)
            m_battle->steer(m_world, hostile, m_orders[hostile]);
    }
    m_pilots.steer(m_world, m_controller, m_orders);
    m_controller.afterPilots(m_world, m_orders);
    m_pilots.brakeIdleShips(m_orders);

    if (m_battle) {
        m_battle->resolve(m_world, m_orders);
    } else {
        for (auto orders = m_orders.begin(); Ship & ship : m_world.ships)
            moveShip(ship, *orders++, std::nullopt, m_world.settings);
    }
    ++m_world.step;
    m_world.noteMovement();
    m_contacts.update(m_world);
    noteProgress(log);
}

void Simulation::admitSecondWaves()
{
    const std::vector<ShipIndex> arrivals = m_battle->admitSecondWaves(m_world);
    if (arrivals.empty())
        return;
    const ShipIndex commander = m_controller.commander();
    for (const ShipIndex index : arrivals) {
        if (m_world[index].side == Side::Friendly && commander != noShip) {
            m_world[index].position = m_world[commander].pointAt(m_pilots.spareOffsetOf(index));
            m_world[index].face(m_world[commander].facing);
        }
    }
    m_world.noteMovement();
    const std::size_t boundBefore = m_controller.slotShips().size();
    m_controller.noteArrivals(m_world);
    m_pilots.assignTasks(m_controller);
    if (m_stragglers &&
        (m_controller.slotShips().size() != boundBefore || m_controller.commander() != commander))
        awaitSlotShips();
}

/// A commander with a plan stands for a player who is fighting.
bool Simulation::leaderEndsFormation() const
{
    const ShipIndex commander = m_controller.commander();
    return commander != noShip && m_controller.isOn() && m_pilots.hasPlan(commander) &&
           endsTheFormation(m_world, commander);
}

Keys Simulation::performCues()
{
    Keys keys;
    for (; m_nextCue < m_cues->size() && stepsIn((*m_cues)[m_nextCue].seconds) <= step(); ++m_nextCue) {
        std::visit(Overloaded{[&](SwitchWing action) { keys.wing = action.wing; },
                              [&](ToggleFormation) { keys.toggle = !keys.toggle; },
                              [&](const FlyRoute& action) { m_pilots.takeHelm(action.route); },
                              [&](HoldHelm action) { m_pilots.takeHelm(action); },
                              [&](CallTarget action) { callTarget(action); }},
                   (*m_cues)[m_nextCue].action);
    }
    return keys;
}

void Simulation::callTarget(CallTarget call)
{
    if (!m_battle)
        return;
    const bool exists =
        call.hostile && *call.hostile >= 0 && *call.hostile < m_setup->scenario.hostileCount();
    m_battle->callTarget(exists ? static_cast<ShipIndex>(design().fleet.size()) + *call.hostile : noShip);
}

ShipIndex Simulation::playerShip() const
{
    const ShipIndex flagship = m_controller.binder().flagship();
    return flagship != noShip ? flagship : m_controller.commander();
}

void Simulation::awaitSlotShips()
{
    m_stragglers.emplace(m_controller.slotShips().size());
    std::iota(m_stragglers->begin(), m_stragglers->end(), 0);
}

void Simulation::noteSwitch(RunLog* log)
{
    m_pilots.assignTasks(m_controller);
    awaitSlotShips();
    if (log)
        log->switches.push_back({.step = step(), .wing = m_controller.wing()});
}

void Simulation::noteProgress(RunLog* log)
{
    if (m_stragglers) {
        std::erase_if(*m_stragglers, [&](std::size_t index) {
            const SlotShip& slotShip = m_controller.slotShips()[index];
            const Vec2 toStation = m_controller.station(m_world, slotShip) - m_world[slotShip.ship].position;
            return lengthSquared(toStation) < squared(slotShip.keeper.style().leash.outer) ||
                   !m_world[slotShip.ship].isAlive();
        });
        if (m_stragglers->empty()) {
            m_stragglers.reset();
            if (log && !log->switches.empty())
                log->switches.back().formedStep = step();
        }
    }
    if (!log)
        return;
    for (const ShipIndex ship : m_world.newWrecks)
        log->losses.push_back({step(), ship, m_world[ship].side});
    const auto collisionOf = [&](ShipPair pair) -> Collision {
        const Ship& first = m_world[pair.first];
        const Ship& second = m_world[pair.second];
        const double share = first.radius / (first.radius + second.radius);
        return {step(), pair, first.position + (second.position - first.position) * share};
    };
    for (const ShipPair pair : m_contacts.begun())
        log->collisions.push_back(collisionOf(pair));
    for (const ShipPair pair : m_contacts.hullsBegun())
        log->hullHits.push_back(collisionOf(pair));
}

RunLog flyOn(Simulation& simulation, int lastStep, const RunObserver& observe)
{
    for (RunLog log;; simulation.advance(&log)) {
        if (observe)
            observe(simulation);
        if (simulation.step() >= lastStep)
            return log;
    }
}

RunLog simulate(const Design& design, const Scenario& scenario, RunOptions options,
                const RunObserver& observe)
{
    Simulation simulation(design, scenario, options);
    return flyOn(simulation, stepsToFly(scenario), observe);
}

} // namespace echelon
