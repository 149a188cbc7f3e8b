#include "core/sim/pilots.h"

#include "core/base/find.h"
#include "core/pilots/helm.h"
#include "core/sim/battle.h"

#include <utility>

namespace echelon {
namespace {

void keepCompany(const Ship& ship, const Ship& commander, Offset spareOffset, Orders& orders)
{
    steerVelocity(ship,
                  commander.velocity + approachVelocity(ship, commander.pointAt(spareOffset), ship.topSpeed),
                  orders);
    steerFacing(ship, commander.facing, orders);
}

} // namespace

Pilots::Pilots(const Design& design, const Scenario& scenario, std::span<const Offset> spareOffsets)
    : m_pilotsRest(scenario.pilotsRest)
{
    for (std::size_t index = 0; index < spareOffsets.size(); ++index) {
        const bool hasPlan = findBy(scenario.plans, &FriendlyPlan::ship, design.fleet[index].id) != nullptr;
        m_pilots.push_back({.hasPlan = hasPlan, .spareOffset = spareOffsets[index]});
    }
}

void Pilots::assignTasks(const Controller& controller)
{
    const bool isLed = controller.commander() != noShip;
    for (Pilot& pilot : m_pilots)
        pilot.task = isLed && !m_pilotsRest ? Task::KeepCompany : Task::Rest;
    for (const SlotShip& slotShip : controller.slotShips())
        m_pilots[slotShip.ship].task = Task::Rest;
    for (const Escort& escort : controller.escorts()) {
        Pilot& pilot = m_pilots[escort.binding().ship];
        pilot.task = escort.binding().role == EscortRole::VanillaEscort ? Task::Escort : Task::Rest;
        pilot.principal = escort.binding().principal;
    }
    if (isLed)
        m_pilots[controller.commander()].task = Task::Command;
    listByWork();
}

void Pilots::listByWork()
{
    m_busy.clear();
    m_idle.clear();
    for (ShipIndex index = 0; index < std::ssize(m_pilots); ++index) {
        if (!m_pilots[index].isFighting)
            (m_pilots[index].task == Task::Rest ? m_idle : m_busy).push_back(index);
    }
}

void Pilots::takeHelm(const Route& route)
{
    m_helm = Voyage{route};
}

void Pilots::takeHelm(HoldHelm keys)
{
    m_helm = keys;
}

std::optional<Vec2> Pilots::waypoint() const
{
    const auto* voyage = std::get_if<Voyage>(&m_helm);
    return voyage ? voyage->progress.waypoint(voyage->route) : std::nullopt;
}

bool Pilots::wouldFight(const World& world, const Controller& controller, const Battle& battle,
                        ShipIndex index) const
{
    const Pilot& pilot = m_pilots[index];
    const Ship& ship = world[index];
    if (ship.isAdrift)
        return true;
    switch (pilot.task) {
    case Task::Command:
        return pilot.hasPlan && !std::holds_alternative<HoldHelm>(m_helm) && !waypoint();
    case Task::Escort:
        return !world.isAlive(pilot.principal);
    case Task::KeepCompany:
        return pilot.hasPlan || battle.isJoined() || !controller.isOn();
    case Task::Rest:
        break;
    }
    const bool isLeftAlone =
        controller.commander() == noShip ||
        (pilot.principal == noShip ? !controller.isOn() : !world.isAlive(pilot.principal));
    return isLeftAlone || (!ship.isCalm() && !pilot.isWithdrawing);
}

void Pilots::fight(const World& world, const Controller& controller, Battle& battle, std::span<Orders> orders)
{
    for (const Escort& escort : controller.escorts())
        m_pilots[escort.binding().ship].isWithdrawing = escort.state() == EscortState::Withdraw;
    bool isChanged = false;
    for (ShipIndex index = 0; index < std::ssize(m_pilots); ++index) {
        const bool fights = wouldFight(world, controller, battle, index);
        isChanged = std::exchange(m_pilots[index].isFighting, fights) != fights || isChanged;
        if (fights)
            battle.steer(world, index, orders[index]);
    }
    if (isChanged)
        listByWork();
}

void Pilots::steerCommander(const Ship& ship, Orders& orders)
{
    if (!std::holds_alternative<HoldHelm>(m_helm)) {
        auto* voyage = std::get_if<Voyage>(&m_helm);
        if (const auto desired = voyage ? voyage->progress.advance(voyage->route, ship) : std::nullopt)
            steerToMotion(ship, *desired, 0, orders);
        else
            orders.give(Command::Decelerate);
        return;
    }
    const HoldHelm keys = std::get<HoldHelm>(m_helm);
    if (keys.thrust != 0)
        orders.give(keys.thrust > 0 ? Command::Accelerate : Command::AccelerateBackwards);
    if (keys.turn != 0)
        orders.give(keys.turn > 0 ? Command::TurnLeft : Command::TurnRight);
}

void Pilots::steer(const World& world, const Controller& controller, std::span<Orders> orders)
{
    for (const ShipIndex index : m_busy) {
        Pilot& pilot = m_pilots[index];
        switch (pilot.task) {
        case Task::Rest:
            break;
        case Task::Command:
            steerCommander(world[index], orders[index]);
            break;
        case Task::KeepCompany:
            keepCompany(world[index], world[controller.commander()], pilot.spareOffset, orders[index]);
            break;
        case Task::Escort:
            pilot.escortOrder.steer(world, index, pilot.principal, orders[index]);
            break;
        }
    }
}

void Pilots::brakeIdleShips(std::span<Orders> orders) const
{
    for (const ShipIndex index : m_idle) {
        if (!orders[index].hasThrust())
            orders[index].give(Command::Decelerate);
    }
}

} // namespace echelon
