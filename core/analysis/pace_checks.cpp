#include "core/analysis/standing_checks.h"
#include "core/base/find.h"

#include <map>

namespace echelon {
namespace {

/// A ship, and the speed that the mod holds it to.
struct Follower {
    ShipIndex ship = noShip;
    double speed = 0;
};

double cruiseSpeed(const Standing& standing, const SlotShip& slotShip)
{
    const Ship& ship = standing.world()[slotShip.ship];
    return std::min(ship.topSpeed, slotShip.keeper.style().farCap(ship));
}

std::optional<Finding> tooSlow(const Standing& standing, ShipIndex leader, std::vector<Follower> followers)
{
    constexpr double shownAfter = 60; // s
    constexpr HoldHelm fullAhead{.thrust = 1};

    const double pace = standing.world()[leader].topSpeed;
    std::erase_if(followers, [&](const Follower& follower) { return follower.speed >= pace; });
    if (followers.empty())
        return std::nullopt;
    std::ranges::stable_sort(followers, {}, &Follower::speed);
    Finding finding{.kind = FindingKind::TooSlow,
                    .leader = standing.idOf(leader),
                    .amount = followers.front().speed,
                    .limit = pace,
                    .moment = standing.moment(shownAfter, fullAhead)};
    for (const Follower& follower : followers)
        finding.ships.push_back(standing.idOf(follower.ship));
    return finding;
}

} // namespace

void checkPace(const Standing& standing, std::vector<Finding>& findings)
{
    std::vector<Follower> followers;
    for (const SlotShip& slotShip : standing.controller().slotShips())
        followers.push_back({slotShip.ship, cruiseSpeed(standing, slotShip)});
    if (followers.empty())
        return;
    auto finding = tooSlow(standing, standing.controller().commander(), std::move(followers));
    if (!finding)
        return;
    // The same ships usually fly in every wing, and once is enough to hear of them.
    Finding* known = findIf(findings, [&](const Finding& other) {
        return other.kind == finding->kind && other.leader == finding->leader &&
               other.ships == finding->ships;
    });
    if (known)
        known->wing.reset();
    else
        findings.emplace_back(std::move(*finding)).wing = standing.wing();
}

void checkEscortPace(const Standing& standing, std::vector<Finding>& findings)
{
    std::map<ShipIndex, std::vector<Follower>> followersOf;
    for (const Escort& escort : standing.controller().escorts()) {
        const EscortBinding& binding = escort.binding();
        if (escort.isSteered(standing.world())) {
            followersOf[binding.principal].push_back(
                {binding.ship, escortStyle().farCap(standing.world()[binding.ship])});
        }
    }
    for (const auto& [principal, followers] : followersOf) {
        if (auto finding = tooSlow(standing, principal, followers))
            findings.push_back(std::move(*finding));
    }
}

// Hardly any ship can follow its station while the commander turns at full rate. What tells designs
// apart is how long the ship then needs to cut across to where the station has gone.
void checkTurn(const Standing& standing, std::vector<Finding>& findings)
{
    constexpr double allowedSeconds = 60;
    constexpr double shownAfter = 30; // s
    const FlyRoute quarterTurn{{.points = {{1e6, 0}}, .speed = 0}};

    for (const SlotShip& slotShip : standing.controller().slotShips()) {
        const double speed = cruiseSpeed(standing, slotShip);
        if (speed == 0)
            continue; // It is too slow for any leader, and checkPace() says so.
        const auto secondsAtOffset = [speed](Offset station) {
            return std::numbers::sqrt2 * std::hypot(station.ahead, station.starboard) / speed;
        };
        const auto isNearEnough = [&](Offset station) { return secondsAtOffset(station) <= allowedSeconds; };
        if (isNearEnough(slotShip.station))
            continue;
        findings.push_back({.kind = FindingKind::LagsInTurn,
                            .ships = {standing.idOf(slotShip.ship)},
                            .wing = standing.wing(),
                            .cell = slotShip.slot->cell,
                            .leader = standing.idOf(standing.controller().commander()),
                            .amount = secondsAtOffset(slotShip.station),
                            .limit = allowedSeconds,
                            .moment = standing.moment(shownAfter, quarterTurn),
                            .fix = standing.moveToFreeCell(slotShip, isNearEnough)});
    }
}

} // namespace echelon
