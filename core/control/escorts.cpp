#include "core/control/escorts.h"

#include "core/control/escort_limits.h"
#include "core/control/steering.h"

#include <limits>

namespace echelon {
namespace {

constexpr double nearOverRange = 1.2; ///< Missiles fly beyond their listed range.

double longestRange(const ShipSpec& spec)
{
    constexpr double unarmedRange = 800; // su

    const auto longest = std::ranges::max_element(spec.weapons, {}, &Weapon::range);
    return longest != spec.weapons.end() && longest->range > 0 ? longest->range : unarmedRange;
}

bool anyMissileReaches(const ShipSpec& spec, double targetRange)
{
    return std::ranges::any_of(spec.weapons, [&](const Weapon& weapon) {
        return weapon.type == WeaponType::Missile && targetRange <= nearOverRange * weapon.range;
    });
}

bool isDry(const Ship& ship)
{
    constexpr double longReload = 5; // s

    for (std::size_t index = 0; index < ship.weapons.size(); ++index) {
        if (ship.spec->weapons[index].isStrikeMissile() && ship.hasAmmo(index) &&
            ship.weapons[index].cooldown <= longReload)
            return false;
    }
    return ship.spec->hasStrikeMissiles();
}

std::optional<WithdrawReason> reasonToCeaseFire(const Ship& ship, double targetRange)
{
    constexpr double farOverRange = 1.5;

    if (std::isinf(targetRange))
        return WithdrawReason::NoTarget;
    if (ship.flux > supportFluxLimit)
        return WithdrawReason::Flux;
    if (targetRange > farOverRange * longestRange(*ship.spec))
        return WithdrawReason::OutOfRange;
    return isDry(ship) ? std::optional(WithdrawReason::Dry) : std::nullopt;
}

} // namespace

Escort::Escort(const EscortBinding& binding, const World& world, const Rules& rules)
    : m_keeper(binding.ship, escortStyle())
{
    rebind(binding, world, rules);
}

void Escort::rebind(const EscortBinding& binding, const World& world, const Rules& rules)
{
    m_binding = binding;
    m_stations = escortStations(binding, world, rules);
}

bool Escort::isSteered(const World& world) const
{
    return m_binding.role != EscortRole::VanillaEscort && world[m_binding.ship].isAlive() &&
           world[m_binding.principal].isAlive();
}

bool Escort::hasStates() const
{
    return m_binding.role == EscortRole::Support || m_binding.role == EscortRole::Brawler;
}

Vec2 Escort::station(const World& world) const
{
    return world[m_binding.principal].pointAt(m_stations.station);
}

Vec2 Escort::destination(const World& world) const
{
    const Ship& principal = world[m_binding.principal];
    if (m_state == EscortState::Withdraw)
        return principal.pointAt(m_stations.retreat);
    if (m_state != EscortState::Hold && world.isAlive(m_target))
        return flankPoint(world[m_binding.ship], principal, world[m_target].position);
    return station(world);
}

void Escort::decide(const World& world, Orders& orders)
{
    if (!hasStates())
        return;
    const ShipIndex called = world[m_binding.principal].target;
    m_target = world.isAlive(called) ? called : noShip;
    if (m_binding.role == EscortRole::Brawler)
        decideAsBrawler(world);
    else if (world[m_binding.ship].spec->isCarrier())
        orders.fighters = m_target == noShip ? FighterOrder::Return : FighterOrder::Attack;
    else
        decideAsSupport(world, orders);
}

void Escort::decideAsBrawler(const World& world)
{
    const Ship& ship = world[m_binding.ship];
    if (m_state == EscortState::Hold) {
        if (ship.flux > brawlerFluxLimit || ship.hardFlux > brawlerHardFluxLimit)
            withdraw(WithdrawReason::Flux);
    } else if (hasWithdrawn(world) && ship.flux < recoveredFlux) {
        m_state = EscortState::Hold;
    }
}

void Escort::decideAsSupport(const World& world, Orders& orders)
{
    const Ship& ship = world[m_binding.ship];
    const bool hasTarget = m_target != noShip;
    const double targetRange = hasTarget ? distance(world[m_target].position, ship.position)
                                         : std::numeric_limits<double>::infinity();
    orders.holdMissiles = m_state != EscortState::Fire && ship.spec->hasStrikeMissiles() &&
                          !anyMissileReaches(*ship.spec, targetRange);

    const auto engage = [&] {
        m_state = targetRange <= nearOverRange * longestRange(*ship.spec) ? EscortState::Fire
                                                                          : EscortState::Advance;
    };
    switch (m_state) {
    case EscortState::Hold:
        if (hasTarget)
            engage();
        break;
    case EscortState::Advance:
        if (hasTarget)
            engage();
        else
            withdraw(WithdrawReason::NoTarget);
        break;
    case EscortState::Fire:
        if (const auto reason = reasonToCeaseFire(ship, targetRange))
            withdraw(*reason);
        break;
    case EscortState::Withdraw:
        if (hasWithdrawn(world))
            m_state = EscortState::Hold;
        else if (hasTarget && ship.flux < recoveredFlux)
            engage();
        break;
    }
}

void Escort::withdraw(WithdrawReason reason)
{
    m_state = EscortState::Withdraw;
    m_withdrawReason = reason;
}

bool Escort::hasWithdrawn(const World& world) const
{
    return distance(destination(world), world[m_binding.ship].position) < escortLeash.inner;
}

void Escort::steerOnErrand(const World& world, Orders& orders) const
{
    const Ship& ship = world[m_binding.ship];
    const Vec2 point = destination(world);
    const double cap = escortSpeedShare * ship.topSpeed;
    switch (m_state) {
    case EscortState::Hold:
        return;
    case EscortState::Withdraw:
        if (distance(point, ship.position) >= 1) {
            travel(ship, point,
                   {.cap = cap,
                    .stopShort = escortLeash.inner,
                    .strafesWhenCalm = false,
                    .brakesOffCourse = false},
                   orders);
            brake(ship, point, Brake::Soft, orders);
        }
        return;
    case EscortState::Advance:
        runTo(ship, point, cap, orders);
        break;
    case EscortState::Fire:
        brake(ship, point, Brake::Hard, orders);
        break;
    }
    if (m_target != noShip)
        turnToFacing(ship, bearingOf(world[m_target].position - ship.position), orders);
}

void Escort::brakeOnStation(const World& world, Orders& orders) const
{
    const Ship& ship = world[m_binding.ship];
    if (m_state == EscortState::Hold && ship.threat == Threat::Significant)
        brake(ship, station(world), Brake::Soft, orders);
}

} // namespace echelon
