#include "core/planning/seating.h"

#include "core/analysis/cover.h"
#include "core/base/find.h"
#include "core/world/best_arc.h"
#include "core/world/bonuses.h"

#include <numeric>
#include <utility>

namespace echelon {
namespace {

double sturdinessOf(const ShipSpec& ship, CombatRole role)
{
    constexpr double hitpointsPerArmour = 8;
    constexpr double bestEfficiency = 0.4;
    constexpr EnumTable<CombatRole, double> shareByRole{1, 0.6, 1, 0.5, 0.25, 0.1};

    const Defences& defences = ship.defences;
    const bool isShielded = defences.shield == ShieldType::Front || defences.shield == ShieldType::Omni;
    const double shield =
        isShielded ? defences.fluxCapacity / std::max(bestEfficiency, defences.shieldEfficiency) : 0;
    const double damage = defences.hitpoints + hitpointsPerArmour * defences.armour + shield;
    // The place that can take the most should also deal the most, and deployment points tell that.
    return shareByRole[role] * std::sqrt(std::max(1.0, damage * ship.dp));
}

/// Its broadside would face its friends.
double broadsideMisfit(const ShipProfile& ship, const ShapePlace& place)
{
    constexpr double wrongSide = 3;
    constexpr double inTheMiddle = 0.3;

    if (!ship.firesToPort && !ship.firesToStarboard)
        return 0;
    const bool facesOut = (ship.firesToPort && place.cell.col < centreCell.col) ||
                          (ship.firesToStarboard && place.cell.col > centreCell.col);
    return (facesOut ? 0 : wrongSide) + inTheMiddle * (1 - place.flank);
}

} // namespace

ShipProfile::ShipProfile(const ShipSpec& ship)
    : spec(&ship)
    , role(combatRoleOf(ship))
    , sturdiness(sturdinessOf(ship, role))
{
    constexpr double leastBroadside = 45; // Degrees off the bow or the stern.

    const BestArc arc = bestArcOf(ship);
    const double bearing = wrapDegrees(arc.bearing);
    if (!staysBack(role) && std::abs(std::abs(bearing) - 90) <= 90 - leastBroadside) {
        firesToPort = arc.hasTwoSides || bearing > 0;
        firesToStarboard = arc.hasTwoSides || bearing < 0;
    }
}

ShapeNeeds Company::needs() const
{
    constexpr double lightShare = 0.08; // Of all the gun ships' sturdiness.
    constexpr int abreast = gridSize - 1;

    ShapeNeeds needs{.blocked = blocked};
    double total = 0;
    double lightest = HUGE_VAL;
    HullSize largest = HullSize::Frigate;
    for (const ShipProfile& ship : ships) {
        ++(staysBack(ship.role) ? needs.supports : needs.guns);
        if (staysBack(ship.role))
            continue;
        needs.fastGuns += ship.isFast() ? 1 : 0;
        total += ship.sturdiness;
        lightest = std::min(lightest, ship.sturdiness);
        largest = std::max(largest, ship.spec->size);
    }
    needs.hasLightGun = needs.guns > abreast && lightest <= lightShare * total;
    if (commander && needs.guns > 0) {
        const bool isOutweighed = static_cast<int>(largest) - static_cast<int>(commander->size) >= 2;
        needs.sheltersCommander = isOutweighed || staysBack(combatRoleOf(*commander));
    }
    return needs;
}

std::vector<Cell> cellsBlockedByEscorts(const Design& design, const ShipSpec& commander)
{
    constexpr double roomForAHull = 200; // su

    const EscortGroup* group = design.groupLedBy(commander.id);
    if (!group)
        return {};
    Design alone{.fleet = {commander}, .escortGroups = {*group}};
    alone.fleet.front().flagship = true;
    for (const EscortSlot& slot : group->slots) {
        if (const ShipSpec* ship = design.ship(slot.occupant.shipId))
            alone.fleet.push_back(*ship);
    }
    const std::vector<Station> stations = stationsOf(alone, 0);
    std::vector<Cell> cells;
    for (const Cell cell : allCells) {
        const auto isInTheWay = [&](const Station& station) {
            return station.escorted && distance(station.position, positionOf(cell, design.spacing)) <
                                           station.ship->figures.collisionRadius + roomForAHull;
        };
        if (cell != centreCell && std::ranges::any_of(stations, isInTheWay))
            cells.push_back(cell);
    }
    return cells;
}

// Fast ships need room to dodge and to flank, but a ring is only whole while its ships stay in it.
Tightness tightnessFor(CombatRole role, Shape shape)
{
    const bool isClosed = shape == Shape::Ring || shape == Shape::Box;
    const bool roams = role == CombatRole::Phase || (role == CombatRole::Flanker && !isClosed);
    return roams ? Tightness::Defend : Tightness::Hold;
}

SeatingRules::SeatingRules(const Company& company, std::vector<ShapePlace> places)
    : m_company(&company)
    , m_places(std::move(places))
{
    for (const ShapePlace& place : m_places) {
        const ShapePlace* mirror = findBy(m_places, &ShapePlace::cell, mirrored(place.cell));
        m_mirrors.push_back((mirror && mirror->kind == place.kind ? mirror : &place) - m_places.data());
    }
    for (const ShipProfile& ship : company.ships) {
        double most = 0;
        for (const ShipProfile& other : company.ships)
            most = std::max(most, staysBack(other.role) == staysBack(ship.role) ? other.sturdiness : 0);
        m_weights.push_back(ship.sturdiness / most);
    }
}

Seating SeatingRules::bySturdiness() const
{
    const std::vector<ShipProfile>& ships = m_company->ships;
    const bool hasChasers = findBy(m_places, &ShapePlace::kind, PlaceKind::Chaser) != nullptr;
    const auto kindOf = [&](const ShipProfile& ship) {
        if (staysBack(ship.role))
            return PlaceKind::Support;
        return hasChasers && ship.isFast() ? PlaceKind::Chaser : PlaceKind::Gun;
    };
    std::vector<std::size_t> shipOrder(ships.size());
    std::iota(shipOrder.begin(), shipOrder.end(), 0);
    std::vector<std::size_t> placeOrder = shipOrder;
    std::ranges::stable_sort(
        shipOrder, {}, [&](std::size_t ship) { return std::pair(kindOf(ships[ship]), -m_weights[ship]); });
    std::ranges::stable_sort(placeOrder, {}, [&](std::size_t place) {
        return std::pair(m_places[place].kind, m_places[place].rank);
    });
    Seating seating(ships.size());
    for (std::size_t index = 0; index < ships.size(); ++index)
        seating[placeOrder[index]] = shipOrder[index];
    return seating;
}

Seating SeatingRules::best() const
{
    return improved(bySturdiness(), [this](const Seating& seating) { return misfit(seating); });
}

Seating SeatingRules::bestForFireAhead() const
{
    constexpr double perDoubling = 40; // So a tenth more fire is worth four hull hits.
    constexpr double perSoftShip = 100;

    const auto fireOf = [](const Cover& cover) {
        return cover.fireAround(0, 0) + cover.fireAround(0, endArc);
    };
    const Seating plain = best();
    const Cover plainCover(stationsOf(plain));
    return improved(plain, [&](const Seating& seating) {
        const Cover cover(stationsOf(seating), &plainCover);
        return misfit(seating) + perSoftShip * static_cast<double>(cover.softShipsInFront().size()) -
               perDoubling * fireOf(cover) / std::max(1.0, fireOf(plainCover));
    });
}

std::vector<Station> SeatingRules::stationsOf(const Seating& seating) const
{
    std::vector<Station> stations(seating.size());
    for (std::size_t place = 0; place < seating.size(); ++place) {
        stations[seating[place]] = {m_company->ships[seating[place]].spec,
                                    positionOf(m_places[place].cell, m_company->spacing)};
    }
    if (m_company->commander)
        stations.push_back({m_company->commander});
    return stations;
}

Seating SeatingRules::improved(Seating seating, const std::function<double(const Seating&)>& costOf) const
{
    constexpr double leastGain = 1e-6;

    Seating tried;
    double least = costOf(seating);
    const auto improves = [&](std::size_t first, std::size_t second, bool onBothSides) {
        tried = seating;
        const double cost = trade(tried, first, second, onBothSides) ? costOf(tried) : least;
        if (cost > least - leastGain)
            return false;
        seating = tried;
        least = cost;
        return true;
    };
    for (bool hasImproved = true; std::exchange(hasImproved, false);) {
        for (std::size_t first = 0; first < seating.size(); ++first) {
            for (std::size_t second = 0; second < first; ++second)
                hasImproved |= improves(first, second, false) || improves(first, second, true);
        }
    }
    return seating;
}

bool SeatingRules::trade(Seating& seating, std::size_t first, std::size_t second, bool onBothSides) const
{
    if (first == second || m_places[first].kind != m_places[second].kind)
        return false;
    const bool areMirrored = m_mirrors[first] != first && m_mirrors[second] != second;
    if (onBothSides && (!areMirrored || m_mirrors[first] == second))
        return false;
    std::swap(seating[first], seating[second]);
    if (onBothSides)
        std::swap(seating[m_mirrors[first]], seating[m_mirrors[second]]);
    return true;
}

double SeatingRules::misfit(const Seating& seating) const
{
    constexpr double armourBehind = 8;
    constexpr double othersOutOfOrder = 2;
    constexpr double fastInside = 2;
    constexpr double phaseInside = 2;
    constexpr double unevenPair = 1;
    constexpr double partedTwins = 0.3;
    constexpr double unevenSides = 0.3;
    constexpr double perSquaredCell = 0.04; // Short paths from another wing seldom cross.

    double total = 0;
    double lean = 0;
    for (std::size_t index = 0; index < seating.size(); ++index) {
        const ShapePlace& place = m_places[index];
        const ShipProfile& ship = m_company->ships[seating[index]];
        const double weight = m_weights[seating[index]];
        total += (place.kind == PlaceKind::Gun ? armourBehind : othersOutOfOrder) * weight * place.rank +
                 broadsideMisfit(ship, place);
        if (ship.isFast())
            total += fastInside * (1 - place.flank);
        if (ship.role == CombatRole::Phase && place.cell.col == centreCell.col)
            total += phaseInside;
        if (ship.spec->battleEffects.hasEscortPackage)
            total += escortPackageLoss(seating, index);
        if (ship.elsewhere) {
            total += perSquaredCell * (squared(place.cell.row - ship.elsewhere->row) +
                                       squared(place.cell.col - ship.elsewhere->col));
        }
        if (const std::size_t mirror = m_mirrors[index]; mirror > index) {
            const double difference = weight - m_weights[seating[mirror]];
            const bool areTwins = ship.spec->hull == m_company->ships[seating[mirror]].spec->hull;
            total += unevenPair * std::abs(difference) + (areTwins ? 0 : partedTwins);
            lean += difference;
        }
    }
    return total + unevenSides * std::abs(lean);
}

double SeatingRules::escortPackageLoss(const Seating& seating, std::size_t place) const
{
    constexpr double mostStrength = 2;
    constexpr double perStrength = 2;

    const ShipSpec& ship = *m_company->ships[seating[place]].spec;
    const Vec2 position = positionOf(m_places[place].cell, m_company->spacing);
    double strength =
        m_company->commander ? escortPackageStrength(ship, *m_company->commander, length(position)) : 0;
    for (std::size_t other = 0; other < seating.size(); ++other) {
        const ShipSpec& friendly = *m_company->ships[seating[other]].spec;
        if (friendly.size > ship.size) {
            const double apart = distance(position, positionOf(m_places[other].cell, m_company->spacing));
            strength = std::max(strength, escortPackageStrength(ship, friendly, apart));
        }
    }
    return perStrength * (mostStrength - strength);
}

} // namespace echelon
