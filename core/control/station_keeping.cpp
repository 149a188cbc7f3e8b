#include "core/control/station_keeping.h"

#include "core/control/steering.h"

#include <limits>

namespace echelon {
namespace {

/// The division does not wait for the root. With the rearranged formulas below, it saves 9% of a drill.
double inverseRoot(double value)
{
    return (1 / value) * std::sqrt(value);
}

} // namespace

KeepingStyle slotStyle(Tightness tightness, Spacing spacing)
{
    constexpr double reachPerSpacing = 0.8;

    return {.leash = leashOf[tightness],
            .combatBubbleRadii = tightness == Tightness::Hold ? 3.0 : 0.0,
            .reach = reachPerSpacing * std::max(spacing.row, spacing.column),
            .speedShare = slotSpeedShare,
            .wantedPerDistance = 0.35,
            .farSpeedShare = slotSpeedShare,
            .leastCap = 20};
}

KeepingStyle escortStyle()
{
    return {.leash = escortLeash,
            .reach = 800,
            .speedShare = escortSpeedShare,
            .wantedPerDistance = std::numeric_limits<double>::infinity(),
            .farSpeedShare = 1,
            .brakesAtCap = true};
}

StationKeeper::StationKeeper(ShipIndex ship, const KeepingStyle& style)
    : m_ship(ship)
    , m_style(style)
{
}

inline Vec2 StationKeeper::separation(const World& world, const Duty& duty)
{
    constexpr double clearanceRadii = 1.5;
    constexpr double leaderWeight = 3;
    constexpr double leastWeight = 0.01;

    const double radius = world[m_ship].radius;
    const Search search{.centre = duty.station,
                        .radius = clearanceRadii * radius,
                        .perRadius = clearanceRadii,
                        .searcher = m_ship};
    const auto near = world.near(search, m_nearStation);
    if (near.empty())
        return {};
    Vec2 push;
    for (const ShipIndex index : near) {
        const Ship& other = world[index];
        const Vec2 away = duty.station - other.position;
        const double clearance = clearanceRadii * (radius + other.radius);
        if (lengthSquared(away) >= squared(clearance) || !other.isLivingFriend())
            continue;
        const double gap = length(away);
        // The weight is this over the squared clearance. One division then serves for both.
        const double depth = squared(clearance - gap) * (index == duty.leader ? leaderWeight : 1);
        if (gap >= 1 && gap <= m_style.reach && depth >= leastWeight * squared(clearance))
            push += away * (depth / (squared(clearance) * gap));
    }
    return push * (clearanceRadii * radius);
}

inline Vec2 StationKeeper::wantedVelocity(const Ship& ship, Vec2 goal) const
{
    const Vec2 toGoal = goal - ship.position;
    const double stillToGoSquared = lengthSquared(toGoal);
    if (stillToGoSquared == 0)
        return {};
    const double speed = m_style.speedShare * ship.topSpeed;
    const bool isClose = stillToGoSquared * squared(m_style.wantedPerDistance) <= squared(speed);
    return toGoal * (isClose ? m_style.wantedPerDistance : speed * inverseRoot(stillToGoSquared));
}

template <bool avoidsClosingShips>
inline Vec2 StationKeeper::avoidance(const World& world)
{
    constexpr double horizon = 4; // s
    constexpr double safeRadii = 1.2;
    constexpr double pushShare = 0.7;
    constexpr double leastPush = 0.1; // su
    constexpr double tiny = 0.001;

    const Ship& ship = world[m_ship];
    const Vec2 wanted = m_wanted;

    // The release has the relative velocity backwards, so it sees a collision where ships are parting.
    constexpr double sense = avoidsClosingShips ? -1 : 1;
    const Search search{.centre = ship.position,
                        .radius = safeRadii * ship.radius,
                        .perRadius = safeRadii,
                        .searcher = m_ship,
                        .velocity = wanted,
                        .seconds = -sense * horizon};
    const auto near = world.near(search, m_nearPath);
    if (near.empty())
        return {};
    Vec2 push;
    for (const ShipIndex otherIndex : near) {
        const Ship& other = world[otherIndex];
        const Vec2 apart = other.position - ship.position;
        const Vec2 relative = (wanted - other.velocity) * sense;
        // The simulation's hottest loop: the tests do not divide, and both ends of the horizon share a
        // branch.
        const double closing = -dot(apart, relative);
        const double speedSquared = lengthSquared(relative);
        if (std::min(closing, horizon * speedSquared - closing) < 0)
            continue;
        const double safe = safeRadii * (ship.radius + other.radius);
        const double sideways = cross(apart, relative);
        if (squared(sideways) >= squared(safe) * speedSquared || speedSquared < tiny ||
            !other.isLivingFriend())
            continue;

        const double perSpeed = inverseRoot(speedSquared);
        const double seconds = closing * (1 / speedSquared);
        const double strength = pushShare * safe * squared(1 - seconds / horizon);
        const bool isHeadOn = squared(sideways) < squared(tiny) * speedSquared;
        if constexpr (avoidsClosingShips) {
            // Away from where the other will be at its closest.
            push += isHeadOn ? starboardOf(ship.heading) * strength
                             : starboardOf(relative) * std::copysign(strength * perSpeed, -sideways);
        } else if (!isHeadOn) {
            // The release turns that by a right angle, which comes to a push along the path.
            push += relative * ((closing == 0 && sideways < 0 ? -strength : strength) * perSpeed);
        }
    }
    return lengthSquared(push) > squared(leastPush) ? push : Vec2();
}

inline void StationKeeper::steer(const World& world, const Duty& duty, Orders& orders)
{
    constexpr double farLeashes = 1.5;

    const Ship& ship = world[m_ship];
    const Vec2 goal = duty.station + m_detour;
    const double outer = m_style.leash.outer;
    const double inner = ship.threat == Threat::Significant
                             ? std::max(m_style.leash.inner, m_style.combatBubbleRadii * ship.radius)
                             : m_style.leash.inner;

    // Re-entering comes second, since a combat bubble can be wider than the outer leash.
    const double rangeSquared = lengthSquared(goal - ship.position);
    if (rangeSquared > squared(outer))
        m_inLeash = false;
    if (rangeSquared < squared(inner))
        m_inLeash = true;

    if (!m_inLeash) {
        const bool isFar = rangeSquared > squared(farLeashes * outer);
        travel(ship, goal,
               {.cap = isFar ? m_style.farCap(ship) : m_style.cap(ship),
                .stopShort = inner,
                .brakesAtCap = m_style.brakesAtCap},
               orders);
    } else if (ship.isCalm() && world[duty.leader].isAlive()) {
        turnToFacing(ship, world[duty.leader].facing, orders);
    }
}

void StationKeeper::keep(std::span<const Duty> duties, const World& world, const Rules& rules,
                         std::span<Orders> orders)
{
    // Each stage waits on the square roots and divisions of the one before. Taken stage by stage, the
    // processor overlaps those of different ships, which saves a tenth of a drill.
    for (const Duty& duty : duties)
        duty.keeper->m_detour = duty.keeper->separation(world, duty);
    for (const auto& [keeper, leader, station] : duties)
        keeper->m_wanted = keeper->wantedVelocity(world[keeper->m_ship], station + keeper->m_detour);
    for (const auto& [keeper, leader, station] : duties)
        keeper->m_detour +=
            rules.avoidsClosingShips ? keeper->avoidance<true>(world) : keeper->avoidance<false>(world);
    for (const Duty& duty : duties)
        duty.keeper->steer(world, duty, orders[duty.keeper->m_ship]);
}

} // namespace echelon
