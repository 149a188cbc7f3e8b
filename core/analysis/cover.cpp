#include "core/analysis/cover.h"

#include "core/base/find.h"

#include <algorithm>

namespace echelon {
namespace {

double radiusOf(const Station& station)
{
    return station.ship->figures.collisionRadius;
}

/// Mirrored bearings give exactly mirrored vectors.
Vec2 directionOf(int bearing)
{
    const Vec2 unit = unitAt(wrapDegrees(bearing));
    return {bearing % 180 == 0 ? 0 : unit.y, unit.x};
}

bool isWithin(int bearing, int halfArc, int of)
{
    return std::abs(wrapDegrees(bearing - of)) <= halfArc;
}

} // namespace

Cover::Cover(std::vector<Station> stations)
    : m_stations(std::move(stations))
{
    m_batteries.reserve(m_stations.size());
    for (const Station& station : m_stations)
        m_batteries.emplace_back(*station.ship);
    for (int index = 0; index < roseSize; ++index)
        m_rose[index] = approach(index * roseStep);
}

Cover::Cover(const Design& design, WingIndex wing, RuleSet rules)
    : Cover(stationsOf(design, wing, rules))
{
}

StationIndex Cover::blockerOf(StationIndex ship, Vec2 point) const
{
    const Vec2 from = m_stations[ship].position;
    const Vec2 line = point - from;
    const double lineSquared = lengthSquared(line);
    StationIndex blocker = noStation;
    double nearest = lineSquared;
    for (StationIndex other = 0; other < size(); ++other) {
        const Vec2 toOther = m_stations[other].position - from;
        const double along = dot(toOther, line);
        if (along > 0 && along < nearest &&
            squared(cross(toOther, line)) < squared(radiusOf(m_stations[other])) * lineSquared) {
            blocker = other;
            nearest = along;
        }
    }
    return blocker;
}

ShipFire Cover::fireFrom(StationIndex ship, Vec2 point) const
{
    const FireBand* band = m_batteries[ship].bandAt(lengthSquared(point - m_stations[ship].position));
    if (!band)
        return {ship};
    const StationIndex blocker = band->blockable > 0 ? blockerOf(ship, point) : noStation;
    const double blocked = blocker == noStation ? 0 : band->blockable;
    return {ship, {band->damage - blocked, blocked}, blocker};
}

Fire Cover::fireAt(Vec2 point) const
{
    Fire total;
    for (StationIndex ship = 0; ship < size(); ++ship) {
        const Fire fire = fireFrom(ship, point).fire;
        total.delivered += fire.delivered;
        total.blocked += fire.blocked;
    }
    return total;
}

std::vector<ShipFire> Cover::whoFiresAt(Vec2 point) const
{
    std::vector<ShipFire> ships;
    for (StationIndex ship = 0; ship < size(); ++ship) {
        if (const ShipFire each = fireFrom(ship, point); each.fire != Fire())
            ships.push_back(each);
    }
    std::ranges::stable_sort(ships, std::greater(), [](const ShipFire& each) {
        return std::pair(each.fire.delivered, each.fire.blocked);
    });
    return ships;
}

double Cover::pointDefenceAt(Vec2 point) const
{
    double damage = 0;
    for (StationIndex ship = 0; ship < size(); ++ship)
        damage += m_batteries[ship].pointDefenceAt(point - m_stations[ship].position);
    return damage;
}

Approach Cover::approach(int bearing) const
{
    const Vec2 direction = directionOf(bearing);
    Approach result{.bearing = bearing};
    double farthest = 0;
    for (StationIndex ship = 0; ship < size(); ++ship) {
        const Vec2 position = m_stations[ship].position;
        const double halfChordSquared =
            squared(radiusOf(m_stations[ship]) + fightingRange) - squared(cross(position, direction));
        if (halfChordSquared < 0)
            continue;
        if (const double stop = dot(position, direction) + std::sqrt(halfChordSquared); stop > farthest) {
            farthest = stop;
            result.metFirst = ship;
        }
    }
    result.point = direction * farthest;
    result.fire = fireAt(result.point);
    return result;
}

double Cover::fireAround(int bearing, int halfArc) const
{
    double total = 0;
    int count = 0;
    for (const Approach& each : m_rose) {
        if (isWithin(each.bearing, halfArc, bearing)) {
            total += each.fire.delivered;
            ++count;
        }
    }
    return total / std::max(1, count);
}

std::vector<StationIndex> Cover::softShipsInFront() const
{
    std::vector<StationIndex> ships;
    for (const Approach& each : m_rose) {
        if (isWithin(each.bearing, frontArc, 0) && each.metFirst != noStation &&
            !contains(ships, each.metFirst) && staysBack(combatRoleOf(*m_stations[each.metFirst].ship)))
            ships.push_back(each.metFirst);
    }
    return ships;
}

bool Cover::isUnderUmbrella(StationIndex ship) const
{
    for (StationIndex other = 0; other < size(); ++other) {
        const Vec2 line = m_stations[ship].position - m_stations[other].position;
        const Vec2 nearSide = line - withLength(line, radiusOf(m_stations[ship]));
        if (other != ship && m_batteries[other].pointDefenceAt(nearSide) > 0)
            return true;
    }
    return false;
}

CoverFigures Cover::figures() const
{
    constexpr int endArc = 20;
    constexpr int flankArc = 30;

    CoverFigures result{.ahead = fireAround(0, endArc),
                        .port = fireAround(270, flankArc),
                        .starboard = fireAround(90, flankArc),
                        .astern = fireAround(180, endArc),
                        .allRound = fireAround(0, 180),
                        .softShipsInFront = static_cast<int>(softShipsInFront().size()),
                        .ships = size()};
    double blocked = 0;
    for (const Approach& each : m_rose)
        blocked += each.fire.blocked / roseSize;
    result.blockedShare = blocked > 0 ? blocked / (blocked + result.allRound) : 0;
    for (StationIndex ship = 0; ship < size(); ++ship) {
        result.shipsUnderUmbrella += isUnderUmbrella(ship) ? 1 : 0;
        result.dp += m_stations[ship].ship->dp;
    }
    return result;
}

} // namespace echelon
