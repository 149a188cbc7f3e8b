#include "core/sim/simulation.h"

#include "core/sim/deployment.h"
#include "core/world/flight.h"
#include "core/world/sensors.h"
#include "core/world/sparring.h"

#include <numeric>
#include <random>

namespace echelon {
namespace {

template <class... Visitors>
struct Overloaded : Visitors... {
    using Visitors::operator()...;
};

template <class... Visitors>
Overloaded(Visitors...) -> Overloaded<Visitors...>;

} // namespace

World Simulation::worldOf(const Setup& setup, std::uint64_t seed)
{
    constexpr int scatter = 200; // su

    World world(setup.design.fleet);
    std::mt19937_64 random(seed);
    // The standard's distributions differ between libraries.
    const auto stray = [&] { return static_cast<double>(random() % (2 * scatter + 1)) - scatter; };
    for (const Hostile& hostile : setup.scenario.hostiles) {
        Ship& ship = world.ships.emplace_back(hostile.spec, Side::Hostile);
        ship.position = hostile.position + Vec2{stray(), stray()};
        ship.face(bearingOf(-ship.position));
    }
    return world;
}

Simulation::Simulation(const Design& design, const Scenario& scenario, RunOptions options)
    : m_setup(std::make_shared<Setup>(Setup{withDeployedShipsOnly(design, options.rules), scenario}))
    , m_cues(m_setup, &m_setup->scenario.cues)
    , m_world(worldOf(*m_setup, options.seed))
    , m_controller(m_setup->design, options.rules, m_world, scenario.startWing.value_or(design.activeWing))
    , m_pilots(scenario, reserveBerths(m_world, m_controller))
    , m_orders(m_world.ships.size())
{
    placeAtStart(m_world, m_controller, reserveBerths(m_world, m_controller));
    m_pilots.assignTasks(m_controller);
}

void Simulation::advance(RunLog* log)
{
    const bool isBattle = !m_setup->scenario.hostiles.empty();
    const Keys keys = performCues();
    if (isBattle) {
        refreshThreats(m_world, m_step);
        chooseTargets();
    }

    std::ranges::fill(m_orders, Orders());
    const WingIndex wingBefore = m_controller.wing();
    m_controller.firstHook(m_world, keys, stepSeconds, m_orders);
    if (m_controller.wing() != wingBefore)
        noteSwitch(log);
    m_pilots.steer(m_world, m_controller, m_orders);
    m_controller.secondHook(m_world, m_orders);
    m_pilots.brakeIdleShips(m_orders);

    for (ShipIndex index = 0; index < m_world.size(); ++index) {
        if (isBattle)
            spar(m_world[index], m_orders[index], m_world);
        fly(m_world[index], m_orders[index].effective());
    }
    ++m_step;
    m_world.noteMovement();
    m_contacts.update(m_world);
    noteProgress(log);
}

Keys Simulation::performCues()
{
    Keys keys;
    for (; m_nextCue < m_cues->size() && stepsIn((*m_cues)[m_nextCue].seconds) <= m_step; ++m_nextCue) {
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
    const ShipIndex player = playerShip();
    if (player == noShip)
        return;
    const bool exists =
        call.hostile && *call.hostile >= 0 && *call.hostile < std::ssize(m_setup->scenario.hostiles);
    m_world[player].target = exists ? static_cast<ShipIndex>(design().fleet.size()) + *call.hostile : noShip;
}

ShipIndex Simulation::playerShip() const
{
    const ShipIndex flagship = m_controller.binder().flagship();
    return flagship != noShip ? flagship : m_controller.commander();
}

void Simulation::chooseTargets()
{
    const bool isRefresh = m_step % stepsPerSecond == 0;
    ShipIndex lastPrincipal = noShip;
    for (const Escort& escort : m_controller.escorts()) {
        const ShipIndex principal = escort.binding().principal;
        if (isRefresh && principal != playerShip() && principal != lastPrincipal)
            m_world[principal].target = nearestEnemy(m_world[principal], m_world, enemyRange);
        lastPrincipal = principal;
        if (escort.hasStates())
            m_world[escort.binding().ship].target =
                escort.state() == EscortState::Withdraw ? noShip : escort.target();
    }
}

void Simulation::noteSwitch(RunLog* log)
{
    m_pilots.assignTasks(m_controller);
    m_stragglers.emplace(m_controller.slotShips().size());
    std::iota(m_stragglers->begin(), m_stragglers->end(), 0);
    if (log)
        log->switches.push_back({.step = m_step, .wing = m_controller.wing()});
}

void Simulation::noteProgress(RunLog* log)
{
    if (m_stragglers) {
        std::erase_if(*m_stragglers, [&](std::size_t index) {
            const SlotShip& slotShip = m_controller.slotShips()[index];
            const Vec2 toStation = m_controller.station(m_world, slotShip) - m_world[slotShip.ship].position;
            return lengthSquared(toStation) < squared(leashOf[slotShip.slot->tightness].outer);
        });
        if (m_stragglers->empty()) {
            m_stragglers.reset();
            if (log && !log->switches.empty())
                log->switches.back().formedStep = m_step;
        }
    }
    if (!log)
        return;
    for (const ShipPair pair : m_contacts.begun()) {
        const Ship& first = m_world[pair.first];
        const Ship& second = m_world[pair.second];
        const double share = first.radius / (first.radius + second.radius);
        log->collisions.push_back(
            {m_step, pair, first.position + (second.position - first.position) * share});
    }
}

RunLog simulate(const Design& design, const Scenario& scenario, RunOptions options,
                const std::function<void(const Simulation&)>& observe)
{
    RunLog log;
    const int steps = stepsIn(scenario.seconds);
    for (Simulation simulation(design, scenario, options);; simulation.advance(&log)) {
        if (observe)
            observe(simulation);
        if (simulation.step() >= steps)
            return log;
    }
}

} // namespace echelon
