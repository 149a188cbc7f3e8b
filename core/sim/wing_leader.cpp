#include "core/sim/wing_leader.h"

#include "core/base/find.h"
#include "core/pilots/tactics.h"
#include "core/world/sensors.h"

#include <limits>

namespace echelon {
namespace {

bool isGunship(const Ship& ship)
{
    return !staysBack(ship.armament->role);
}

/// The near and the large count the most. None if no enemy is left.
std::optional<Vec2> towardTheEnemy(const World& world, Vec2 from)
{
    Vec2 sum;
    for (const Ship& ship : world.ships) {
        if (const Vec2 to = ship.position - from; ship.side == Side::Hostile && ship.isAlive())
            sum += withLength(to, std::max(1.0, ship.spec->dp) / std::max(1.0, lengthSquared(to)));
    }
    return sum == Vec2() ? std::nullopt : std::optional(withLength(sum, 1));
}

/// How far the wing must close for its gunships to fight from their stations.
class Shortfalls {
public:
    void add(const World& world, const Ship& ship, Vec2 station)
    {
        const ShipIndex nearest = nearestEnemy(ship, world, std::numeric_limits<double>::infinity());
        if (nearest == noShip || !isGunship(ship))
            return;
        const Ship& enemy = world[nearest];
        if (const auto wanted = fightingGap(ship, bodyOf(enemy), enemy.shieldRadius)) {
            const double gap = distance(station, enemy.position) - ship.radius - enemy.radius;
            m_ships.push_back({.distance = gap - *wanted, .dp = std::max(1.0, ship.spec->dp)});
            m_dp += m_ships.back().dp;
        }
    }

    /// su until `share` of the DP is in range, or less than 0 if it is nearer. None without a gunship.
    std::optional<double> forShare(double share)
    {
        std::ranges::sort(m_ships, {}, &Shortfall::distance);
        double inRange = 0;
        for (const Shortfall& ship : m_ships) {
            inRange += ship.dp;
            if (inRange >= share * m_dp)
                return ship.distance;
        }
        return std::nullopt;
    }

private:
    struct Shortfall {
        double distance;
        double dp;
    };

    std::vector<Shortfall> m_ships;
    double m_dp = 0;
};

/// Under the mod's cap. On the way in it leaves the slowest ship room to catch up, and in a fight it goes
/// by the mean, or a longer-ranged enemy would never be reached. None if no slot ship can follow.
std::optional<double> wingPace(const World& world, const Controller& controller, bool isFighting)
{
    constexpr double reserve = 0.75;

    double slowest = std::numeric_limits<double>::infinity();
    double momentum = 0;
    double mass = 0;
    for (const SlotShip& slotShip : controller.slotShips()) {
        if (const Ship& ship = world[slotShip.ship]; ship.isAlive() && !ship.isAdrift) {
            const double cap = slotShip.keeper.style().cap(ship);
            slowest = std::min(slowest, cap);
            momentum += cap * ship.figures.mass;
            mass += ship.figures.mass;
        }
    }
    if (mass == 0)
        return std::nullopt;
    return isFighting ? momentum / mass : reserve * slowest;
}

/// It turns its own guns to a target in range only so far, since every station swings with it.
double leaderFacing(const World& world, const Ship& commander, double front)
{
    constexpr double widestSwing = 35; // °
    constexpr double aimsWithin = 1.3; // Of its range.

    if (!world.isAlive(commander.target))
        return front;
    const Ship& target = world[commander.target];
    if (distance(target.position, commander.position) >
        aimsWithin * commander.armament->best.range + target.radius)
        return front;
    const double swing = wrapDegrees(fightingFacing(commander, bodyOf(target)) - front);
    return wrapDegrees(front + std::clamp(swing, -widestSwing, widestSwing));
}

} // namespace

std::optional<DesiredMotion> leadWing(const World& world, const Controller& controller, bool isFighting)
{
    constexpr double shareInRange = 0.75;
    constexpr double gain = 0.3;        // 1/s: gentle, since the wing follows late.
    constexpr double asternShare = 0.3; // Of the pace.

    if (!controller.isOn() || !world.isAlive(controller.commander()))
        return std::nullopt;
    const Ship& commander = world[controller.commander()];
    const auto pace = wingPace(world, controller, isFighting);
    const auto front = towardTheEnemy(world, commander.position);
    if (!pace || !front)
        return std::nullopt;

    Shortfalls shortfalls;
    shortfalls.add(world, commander, commander.position);
    for (const SlotShip& slotShip : controller.slotShips()) {
        if (const Ship& ship = world[slotShip.ship]; ship.isAlive())
            shortfalls.add(world, ship, controller.station(world, slotShip));
    }
    const auto shortfall = shortfalls.forShare(shareInRange);
    if (!shortfall)
        return std::nullopt;
    return DesiredMotion{.velocity = *front * std::clamp(gain * *shortfall, -asternShare * *pace, *pace),
                         .facing = leaderFacing(world, commander, bearingOf(*front))};
}

bool endsTheFormation(const World& world, ShipIndex commander)
{
    if (contains(world.newWrecks, commander))
        return true;
    const auto isEnemyGunship = [&](ShipIndex ship) {
        return world[ship].side == Side::Hostile && isGunship(world[ship]);
    };
    if (std::ranges::none_of(world.newWrecks, isEnemyGunship))
        return false;
    bool hasStragglers = false;
    for (const Ship& ship : world.ships) {
        if (ship.side != Side::Hostile || ship.presence == Presence::Wreck)
            continue;
        if (isGunship(ship))
            return false;
        hasStragglers = true;
    }
    return hasStragglers;
}

} // namespace echelon
