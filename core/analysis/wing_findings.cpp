#include "core/analysis/wing_findings.h"

#include "core/base/find.h"
#include "core/control/station_keeping.h"

#include <algorithm>
#include <numbers>

namespace echelon {
namespace {

using Found = std::optional<Finding>;

/// Adds a ship to a finding, with the share of its DP that the trouble costs.
void blame(Finding& finding, const ShipSpec& ship, double share)
{
    if (!contains(finding.ships, ship.id)) {
        finding.ships.push_back(ship.id);
        finding.cost += share * ship.dp;
    }
}

Found ifAnyShip(Finding finding)
{
    return finding.ships.empty() ? Found() : std::move(finding);
}

/// A civilian has a finding of its own, and the mod places escorts.
bool isMisplacedIfMetFirst(const Cover& cover, StationIndex ship)
{
    const CombatRole role = cover.battery(ship).role();
    return staysBack(role) && role != CombatRole::Civilian && !cover.stations()[ship].escorted;
}

Found softShipInFront(const Cover& cover)
{
    Finding finding{problem::SoftShipInFront()};
    for (const StationIndex ship : cover.softShipsInFront()) {
        if (isMisplacedIfMetFirst(cover, ship))
            blame(finding, cover.ship(ship), 1);
    }
    return ifAnyShip(std::move(finding));
}

Found gunsBlocked(const Cover& cover)
{
    constexpr double tolerated = 0.5; // Of a ship's fire ahead.

    Finding finding{problem::GunsBlocked()};
    double worst = 0;
    for (StationIndex ship = 0; ship < cover.size(); ++ship) {
        const ShipSpec& spec = cover.ship(ship);
        if (spec.size < HullSize::Cruiser || cover.stations()[ship].escorted)
            continue;
        Fire total;
        StationIndex blocker = noStation;
        for (const Approach& approach : cover.rose()) {
            if (!approach.isWithin(endArc, 0))
                continue;
            const ShipFire each = cover.fireFrom(ship, approach.point);
            total = {total.delivered + each.fire.delivered, total.blocked + each.fire.blocked};
            blocker = blocker == noStation ? each.blocker : blocker;
        }
        const double share = total.blocked > 0 ? total.blocked / (total.blocked + total.delivered) : 0;
        if (share <= tolerated || staysBack(cover.battery(ship).role()))
            continue;
        blame(finding, spec, share / 2);
        if (share * spec.dp > worst) {
            worst = share * spec.dp;
            finding.problem = problem::GunsBlocked{cover.ship(blocker).id, share};
            std::swap(finding.ships.front(), finding.ships.back());
        }
    }
    return ifAnyShip(std::move(finding));
}

/// The end of any line is weak, so a flank counts as open only where soft ships hold most of it, or where
/// the other flank is far stronger.
Found openFlank(const Cover& cover)
{
    constexpr int bearingsOfFlank = 2 * flankArc / roseStep + 1;
    constexpr double lopsided = 4;

    Found worst;
    const std::vector<StationIndex> inFront = cover.softShipsInFront();
    for (const int beam : {270, 90}) {
        const problem::OpenFlank flank{beam == 270, cover.fireAround(beam, flankArc),
                                       cover.fireAround(360 - beam, flankArc)};
        Finding finding{flank};
        int softBearings = 0;
        for (const Approach& approach : cover.rose()) {
            if (approach.isWithin(flankArc, beam) && approach.metFirst != noStation &&
                isMisplacedIfMetFirst(cover, approach.metFirst) && !contains(inFront, approach.metFirst)) {
                blame(finding, cover.ship(approach.metFirst), 0.4);
                ++softBearings;
            }
        }
        if (2 * softBearings < bearingsOfFlank) {
            if (lopsided * flank.fire >= flank.otherFlankFire)
                continue;
            finding = {.problem = flank, .cost = 4 * (1 - flank.fire / flank.otherFlankFire)};
        }
        const double both = finding.cost + (worst ? worst->cost : 0);
        if (!worst || finding.cost > worst->cost)
            worst = std::move(finding);
        worst->cost = both;
    }
    return worst;
}

Found escortPackageOutOfReach(const Cover& cover)
{
    constexpr double enough = 0.5; // Of its strength.

    Finding finding{problem::EscortPackageOutOfReach()};
    for (StationIndex ship = 0; ship < cover.size(); ++ship) {
        const ShipSpec& spec = cover.ship(ship);
        const auto isLarger = [&](const Station& other) { return other.ship->size > spec.size; };
        if (spec.battleEffects.hasEscortPackage && cover.battery(ship).escortPackageStrength() < enough &&
            std::ranges::any_of(cover.stations(), isLarger))
            blame(finding, spec, 0.2);
    }
    return ifAnyShip(std::move(finding));
}

/// Over half of the ships that the grid holds lie beyond the main weapons of every friend.
Found tooFarApart(const Cover& cover)
{
    Finding finding{problem::TooFarApart()};
    std::size_t onGrid = 0;
    for (const Station& station : cover.stations()) {
        if (station.escorted)
            continue;
        ++onGrid;
        bool isSupported = false;
        for (StationIndex other = 0; other < cover.size() && !isSupported; ++other) {
            const Station& friendly = cover.stations()[other];
            isSupported = &friendly != &station && !friendly.escorted &&
                          lengthSquared(friendly.position - station.position) <=
                              squared(cover.battery(other).bestArc().range + station.radius()) &&
                          !staysBack(cover.battery(other).role());
        }
        if (!isSupported)
            blame(finding, *station.ship, 0.5);
    }
    return onGrid > 1 && 2 * finding.ships.size() > onGrid ? Found(std::move(finding)) : Found();
}

Found stationsTooClose(const Cover& cover)
{
    Finding finding;
    double least = 1;
    const std::span<const Station> stations = cover.stations();
    for (std::size_t index = 0; index < stations.size(); ++index) {
        const Station& first = stations[index];
        for (const Station& second : stations.subspan(index + 1)) {
            const double room = first.escorted || second.escorted ? 1 : roomBetween(first, second);
            if (room >= 1)
                continue;
            blame(finding, *first.ship, 0.5);
            blame(finding, *second.ship, 0.5);
            if (room < least) {
                least = room;
                finding.problem = problem::StationsTooClose{distance(first.position, second.position),
                                                            first.radius() + second.radius()};
                std::swap(finding.ships[0], *std::ranges::find(finding.ships, first.ship->id));
                std::swap(finding.ships[1], *std::ranges::find(finding.ships, second.ship->id));
            }
        }
    }
    return ifAnyShip(std::move(finding));
}

Found escortOnCell(const Cover& cover)
{
    Finding finding{problem::EscortOnCell()};
    for (const Station& escort : cover.stations()) {
        for (const Station& station : cover.stations()) {
            if (escort.escorted && station.isSlotShip() && station.ship != escort.escorted &&
                roomBetween(escort, station) < 1) {
                blame(finding, *escort.ship, 0.3);
                blame(finding, *station.ship, 0.3);
            }
        }
    }
    return ifAnyShip(std::move(finding));
}

// Hardly any ship can follow its station while the commander turns at full rate. What tells designs
// apart is how long the ship then needs to cut across to where the station has gone.
Found lagsInTurn(const Cover& cover)
{
    constexpr double allowedSeconds = 75;

    Finding finding;
    double longest = 0;
    for (const Station& station : cover.stations()) {
        const ShipSpec& ship = *station.ship;
        if (!station.isSlotShip() || station.slot->isAdmiral)
            continue;
        const double boost = ship.manual ? 0 : ship.battleEffects.boostSpeed;
        const double speed = slotSpeedShare * (flownFigures(ship, {}).maxSpeed + boost);
        const double seconds = speed > 0 ? std::numbers::sqrt2 * length(station.position) / speed : 0;
        if (seconds <= allowedSeconds)
            continue;
        blame(finding, ship, 0.2);
        if (seconds > longest) {
            longest = seconds;
            finding.problem = problem::LagsInTurn{seconds};
            std::swap(finding.ships.front(), finding.ships.back());
        }
    }
    return ifAnyShip(std::move(finding));
}

} // namespace

std::vector<Finding> wingFindings(const Cover& cover)
{
    std::vector<Finding> findings;
    for (const auto check : {softShipInFront, gunsBlocked, openFlank, escortPackageOutOfReach, tooFarApart,
                             stationsTooClose, escortOnCell, lagsInTurn}) {
        if (Found found = check(cover))
            findings.push_back(std::move(*found));
    }
    return findings;
}

bool hasNewFinding(std::span<const Finding> before, std::span<const Finding> after)
{
    return std::ranges::any_of(after, [&](const Finding& finding) {
        return std::ranges::none_of(before, [&](const Finding& known) {
            return known.key() == finding.key() && known.ships.size() >= finding.ships.size();
        });
    });
}

} // namespace echelon
