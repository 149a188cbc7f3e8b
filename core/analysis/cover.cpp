#include "core/analysis/cover.h"

#include "core/base/find.h"
#include "core/world/bonuses.h"

#include <algorithm>
#include <limits>

namespace echelon {
namespace {

double packageStrengthAt(const Station& station, std::span<const Station> stations)
{
    if (!station.ship->battleEffects.hasEscortPackage)
        return 0;
    double best = 0;
    for (const Station& other : stations) {
        best = std::max(best, escortPackageStrength(*station.ship, *other.ship,
                                                    distance(station.position, other.position)));
    }
    return best;
}

} // namespace

Vec2 directionOf(int bearing)
{
    const Vec2 unit = unitAt(wrapDegrees(bearing));
    return {bearing % 180 == 0 ? 0 : unit.y, unit.x};
}

Cover::Cover(std::vector<Station> stations, const Cover* earlier)
    : m_stations(std::move(stations))
{
    m_batteries.reserve(m_stations.size());
    for (const Station& station : m_stations) {
        const double strength = packageStrengthAt(station, m_stations);
        const auto isSame = [&](const std::shared_ptr<const Battery>& known) {
            return &known->ship() == station.ship && known->escortPackageStrength() == strength;
        };
        const auto* known = earlier ? findIf(earlier->m_batteries, isSame) : nullptr;
        m_batteries.push_back(known ? *known : std::make_shared<const Battery>(*station.ship, strength));
    }
    for (int index = 0; index < roseSize; ++index) {
        m_rose[index] = meet(index * roseStep);
        m_rose[index].fire = fireAt(m_rose[index].point);
    }
}

Cover::Cover(const Design& design, WingIndex wing, RuleSet rules)
    : Cover(stationsOf(design, wing, rules))
{
}

StationIndex Cover::blockerOf(StationIndex ship, Vec2 point) const
{
    const Vec2 from = m_stations[ship].position;
    const Vec2 line = point - from;
    StationIndex blocker = noStation;
    double nearest = std::numeric_limits<double>::infinity();
    for (StationIndex other = 0; other < size(); ++other) {
        const Station& station = m_stations[other];
        const double along = dot(station.position - from, line);
        if (along < nearest && blocksLine(from, point, station.position, shieldRadiusOf(*station.ship))) {
            blocker = other;
            nearest = along;
        }
    }
    return blocker;
}

ShipFire Cover::fireFrom(StationIndex ship, Vec2 point) const
{
    const FireBand* band = battery(ship).bandAt(lengthSquared(point - m_stations[ship].position));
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
        damage += battery(ship).pointDefenceAt(point - m_stations[ship].position);
    return damage;
}

Approach Cover::meet(int bearing) const
{
    const Vec2 direction = directionOf(bearing);
    Approach result{.bearing = bearing};
    double farthest = 0;
    for (StationIndex ship = 0; ship < size(); ++ship) {
        const Vec2 position = m_stations[ship].position;
        const double halfChordSquared =
            squared(m_stations[ship].radius() + fightingRange) - squared(cross(position, direction));
        if (halfChordSquared < 0)
            continue;
        if (const double stop = dot(position, direction) + std::sqrt(halfChordSquared); stop > farthest) {
            farthest = stop;
            result.metFirst = ship;
        }
    }
    result.point = direction * farthest;
    return result;
}

double Cover::fireAround(int bearing, int halfArc) const
{
    double total = 0;
    int count = 0;
    for (const Approach& each : m_rose) {
        if (each.isWithin(halfArc, bearing)) {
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
        if (each.isWithin(frontArc, 0) && each.metFirst != noStation && !contains(ships, each.metFirst) &&
            staysBack(battery(each.metFirst).role()))
            ships.push_back(each.metFirst);
    }
    return ships;
}

bool Cover::isUnderUmbrella(StationIndex ship) const
{
    for (StationIndex other = 0; other < size(); ++other) {
        const Vec2 line = m_stations[ship].position - m_stations[other].position;
        const Vec2 nearSide = line - withLength(line, m_stations[ship].radius());
        if (other != ship && battery(other).pointDefenceAt(nearSide) > 0)
            return true;
    }
    return false;
}

CoverFigures Cover::figures() const
{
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
