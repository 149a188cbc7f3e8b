#include "core/control/station_keeping.h"

#include "core/control/steering.h"

#include <limits>

namespace echelon {

KeepingStyle slotStyle(const Ship& ship, Tightness tightness, Spacing spacing)
{
    constexpr double reachPerSpacing = 0.8;
    constexpr double wantedPerDistance = 0.35; // 1/s
    constexpr double leastCap = 20;            // su/s
    constexpr double combatBubbleRadii = 3;

    Leash leash = leashOf[tightness];
    if (tightness == Tightness::Hold && ship.threat == Threat::Significant)
        leash.inner = std::max(leash.inner, combatBubbleRadii * ship.radius);
    const double speed = slotSpeedShare * ship.topSpeed;
    const double cap = std::max(leastCap, speed);
    return {.leash = leash,
            .reach = reachPerSpacing * std::max(spacing.row, spacing.column),
            .wantedSpeed = speed,
            .wantedPerDistance = wantedPerDistance,
            .cap = cap,
            .farCap = cap};
}

KeepingStyle escortStyle(const Ship& ship)
{
    constexpr double reach = 800; // su

    return {.leash = escortLeash,
            .reach = reach,
            .wantedSpeed = escortSpeedShare * ship.topSpeed,
            .wantedPerDistance = std::numeric_limits<double>::infinity(),
            .cap = escortSpeedShare * ship.topSpeed,
            .farCap = ship.topSpeed,
            .brakesAtCap = true};
}

void StationKeeper::keep(const World& world, const Duty& duty, const KeepingStyle& style, const Rules& rules,
                         Orders& orders)
{
    constexpr double farLeashes = 1.5;

    const Ship& ship = world[duty.ship];
    const Vec2 separated = duty.station + separation(world, duty, style.reach);
    const Vec2 toSeparated = separated - ship.position;
    const double stillToGo = length(toSeparated);
    const Vec2 wanted = stillToGo > 0
                            ? toSeparated * std::min(style.wantedPerDistance, style.wantedSpeed / stillToGo)
                            : Vec2();
    const Vec2 goal = separated + avoidance(world, duty.ship, wanted, rules);
    m_detour = goal - duty.station;

    // Re-entering comes second, since a combat bubble can be wider than the outer leash.
    const double rangeSquared = lengthSquared(goal - ship.position);
    if (rangeSquared > squared(style.leash.outer))
        m_inLeash = false;
    if (rangeSquared < squared(style.leash.inner))
        m_inLeash = true;

    if (!m_inLeash) {
        const bool isFar = rangeSquared > squared(farLeashes * style.leash.outer);
        travel(ship, goal,
               {.cap = isFar ? style.farCap : style.cap,
                .stopShort = style.leash.inner,
                .brakesAtCap = style.brakesAtCap},
               orders);
    } else if (ship.isCalm() && world[duty.leader].isAlive()) {
        turnToFacing(ship, world[duty.leader].facing, orders);
    }
}

Vec2 StationKeeper::separation(const World& world, const Duty& duty, double reach)
{
    constexpr double clearanceRadii = 1.5;
    constexpr double leaderWeight = 3;
    constexpr double leastWeight = 0.01;

    const double radius = world[duty.ship].radius;
    const Search search{.centre = duty.station,
                        .radius = clearanceRadii * radius,
                        .perRadius = clearanceRadii,
                        .searcher = duty.ship};
    Vec2 push;
    for (const ShipIndex index : world.near(search, m_nearStation)) {
        const Ship& other = world[index];
        const Vec2 away = duty.station - other.position;
        const double clearance = clearanceRadii * (radius + other.radius);
        if (lengthSquared(away) >= squared(clearance) || !other.isLivingFriend())
            continue;
        const double gap = length(away);
        const double weight =
            squared((clearance - gap) / clearance) * (index == duty.leader ? leaderWeight : 1);
        if (gap >= 1 && gap <= reach && weight >= leastWeight)
            push += away * (weight / gap);
    }
    return push * (clearanceRadii * radius);
}

Vec2 StationKeeper::avoidance(const World& world, ShipIndex index, Vec2 wanted, const Rules& rules)
{
    constexpr double horizon = 4; // s
    constexpr double safeRadii = 1.2;
    constexpr double pushShare = 0.7;
    constexpr double leastPush = 0.1; // su
    constexpr double tiny = 0.001;

    const Ship& ship = world[index];

    // The release has the relative velocity backwards, so it sees a collision where ships are parting.
    const double sense = rules.avoidsClosingShips ? -1 : 1;
    const Search search{.centre = ship.position,
                        .radius = safeRadii * ship.radius,
                        .perRadius = safeRadii,
                        .searcher = index,
                        .velocity = wanted,
                        .seconds = -sense * horizon};
    Vec2 push;
    for (const ShipIndex otherIndex : world.near(search, m_nearPath)) {
        const Ship& other = world[otherIndex];
        const Vec2 apart = other.position - ship.position;
        const Vec2 relative = (wanted - other.velocity) * sense;
        const double speedSquared = lengthSquared(relative);
        const double safe = safeRadii * (ship.radius + other.radius);
        // The rarest condition goes first, and none divides: this loop is the simulation's hottest.
        if (squared(cross(apart, relative)) >= squared(safe) * speedSquared)
            continue;
        const double closing = -dot(apart, relative);
        if (closing < 0 || closing > horizon * speedSquared || speedSquared < tiny || !other.isLivingFriend())
            continue;

        const double seconds = closing / speedSquared;
        const Vec2 miss = apart + relative * seconds;
        const double missLength = length(miss);
        const double strength = pushShare * safe * squared(1 - seconds / horizon);
        if (rules.avoidsClosingShips) {
            push +=
                missLength < tiny ? starboardOf(ship.heading) * strength : miss * (-strength / missLength);
        } else if (missLength >= tiny) {
            const Vec2 normal{-miss.y, miss.x};
            push += normal * ((dot(normal, apart) > 0 ? -strength : strength) / missLength);
        }
    }
    return lengthSquared(push) > squared(leastPush) ? push : Vec2();
}

} // namespace echelon
