#include "core/pilots/escort_order.h"

#include "core/pilots/helm.h"
#include "core/world/sensors.h"

#include <limits>

namespace echelon {
namespace {

/// Best first: near ±60°, and dead ahead last.
constexpr std::array<double, 12> spotBearings{-45, 45, -75, 75, -105, 105, -135, 135, -165, 165, -15, 15};

double ringRadius(const Ship& ship, const Ship& principal)
{
    constexpr double ringGap = 400; // su
    return ship.radius + principal.radius + ringGap;
}

/// In degrees, so that it weighs against the way round the ring.
double dislikeOf(double bearing, bool hangsBack)
{
    constexpr double favoured = 60;
    constexpr double deadAhead = 30;

    if (hangsBack)
        return 180 - std::abs(bearing);
    return std::abs(bearing) < deadAhead ? 180 : std::abs(std::abs(bearing) - favoured);
}

} // namespace

Offset EscortOrder::restingSpot(const Ship& ship, const Ship& principal, int rank)
{
    return offsetAt(-spotBearings[rank % spotBearings.size()], ringRadius(ship, principal));
}

double EscortOrder::axis(const World& world, const Ship& principal) const
{
    return m_threat == noShip ? principal.facing : bearingOf(world[m_threat].position - principal.position);
}

void EscortOrder::pickSpot(const World& world, ShipIndex index, const Ship& principal)
{
    constexpr double troubleFlux = 0.8;
    constexpr double takenCost = 1000;
    constexpr double detourCost = 0.1; // For each degree round the ring.

    const Ship& ship = world[index];
    m_threat =
        world.isAlive(principal.target) ? principal.target : nearestEnemy(principal, world, enemyRange);
    const bool hangsBack = m_threat != noShip && (ship.spec->isCarrier() || ship.flux > troubleFlux);
    const double ring = ringRadius(ship, principal);
    const double axisBearing = axis(world, principal);
    const double presentBearing = bearingOf(ship.position - principal.position) - axisBearing;
    const auto others =
        world.near({.centre = principal.position, .radius = ring + ship.radius, .perRadius = 1}, m_nearRing);

    double leastCost = std::numeric_limits<double>::infinity();
    for (const double bearing : spotBearings) {
        const Vec2 spot = principal.position + unitAt(axisBearing + bearing) * ring;
        const bool isTaken = std::ranges::any_of(others, [&](ShipIndex other) {
            const double gap = distance(world[other].position, spot);
            return other != index && world.isDeployed(other) && gap < ship.radius + world[other].radius &&
                   gap < distance(ship.position, spot);
        });
        const double cost = dislikeOf(bearing, hangsBack) + (isTaken ? takenCost : 0) +
                            detourCost * std::abs(wrapDegrees(bearing - presentBearing));
        if (cost < leastCost) {
            leastCost = cost;
            m_spotBearing = bearing;
        }
    }
}

void EscortOrder::steer(const World& world, ShipIndex index, ShipIndex principal, Orders& orders)
{
    constexpr double pickInterval = 0.6;  // s
    constexpr double slackInBattle = 200; // su
    constexpr double slackAtPeace = 100;  // su

    const Ship& ship = world[index];
    const Ship& leader = world[principal];
    m_untilPick -= stepSeconds;
    if (m_untilPick <= 0) {
        pickSpot(world, index, leader);
        m_untilPick = pickInterval;
    }

    const Vec2 spot =
        leader.position + unitAt(axis(world, leader) + m_spotBearing) * ringRadius(ship, leader);
    const double slack = m_threat == noShip ? slackAtPeace : slackInBattle;
    m_isClosing = distance(spot, ship.position) > (m_isClosing ? slack / 2 : slack);
    steerVelocity(
        ship, leader.velocity + (m_isClosing ? approachVelocity(ship, spot, ship.topSpeed) : Vec2()), orders);
    steerFacing(ship,
                m_threat == noShip ? leader.facing : bearingOf(world[m_threat].position - ship.position),
                orders);
}

} // namespace echelon
