#include "core/sim/pilots.h"

#include "core/doctrine/helm.h"

namespace echelon {
namespace {

void keepCompany(const Ship& ship, const Ship& commander, Offset berth, Orders& orders)
{
    steerVelocity(ship, commander.velocity + approachVelocity(ship, commander.pointAt(berth), ship.topSpeed),
                  orders);
    steerFacing(ship, commander.facing, orders);
}

} // namespace

void Pilots::RouteProgress::steer(const Ship& ship, Orders& orders)
{
    if (next < route.points.size() && distance(route.points[next], ship.position) < ship.radius)
        ++next;
    if (next == route.points.size()) {
        orders.give(Command::Decelerate);
        return;
    }
    const Vec2 point = route.points[next];
    const double speed = route.speed.value_or(ship.topSpeed);
    const bool isLast = next + 1 == route.points.size();
    steerFacing(ship, bearingOf(point - ship.position), orders);
    steerVelocity(ship,
                  isLast ? approachVelocity(ship, point, speed) : withLength(point - ship.position, speed),
                  orders);
}

Pilots::Pilots(const Scenario& scenario, std::span<const Offset> berths)
    : m_helm(RouteProgress())
    , m_pilotsRest(scenario.pilotsRest)
{
    for (const Offset berth : berths)
        m_pilots.push_back({.berth = berth});
    for (const Hostile& hostile : scenario.hostiles)
        m_pilots.push_back({.task = Task::FlyRoute, .progress = {hostile.route}});
}

void Pilots::assignTasks(const Controller& controller)
{
    const bool isLed = controller.commander() != noShip;
    for (Pilot& pilot : std::span(m_pilots).first(controller.binder().design().fleet.size()))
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
}

void Pilots::takeHelm(const Route& route)
{
    m_helm = RouteProgress{route};
}

void Pilots::takeHelm(HoldHelm keys)
{
    m_helm = keys;
}

std::optional<Vec2> Pilots::waypoint() const
{
    const auto* progress = std::get_if<RouteProgress>(&m_helm);
    if (!progress || progress->next == progress->route.points.size())
        return std::nullopt;
    return progress->route.points[progress->next];
}

void Pilots::steerCommander(const Ship& ship, Orders& orders)
{
    if (auto* progress = std::get_if<RouteProgress>(&m_helm)) {
        progress->steer(ship, orders);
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
    for (ShipIndex index = 0; index < world.size(); ++index) {
        Pilot& pilot = m_pilots[index];
        switch (pilot.task) {
        case Task::Rest:
            break;
        case Task::Command:
            steerCommander(world[index], orders[index]);
            break;
        case Task::KeepCompany:
            keepCompany(world[index], world[controller.commander()], pilot.berth, orders[index]);
            break;
        case Task::Escort:
            pilot.escortOrder.steer(world, index, pilot.principal, orders[index]);
            break;
        case Task::FlyRoute:
            pilot.progress.steer(world[index], orders[index]);
            break;
        }
    }
}

void Pilots::brakeIdleShips(std::span<Orders> orders) const
{
    for (std::size_t index = 0; index < orders.size(); ++index) {
        if (m_pilots[index].task == Task::Rest && !orders[index].hasThrust())
            orders[index].give(Command::Decelerate);
    }
}

} // namespace echelon
