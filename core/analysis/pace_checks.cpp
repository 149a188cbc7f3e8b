#include "core/analysis/rest_checks.h"
#include "core/base/find.h"

#include <map>

namespace echelon {
namespace {

/// A ship, and the speed that the mod holds it to.
struct Follower {
    ShipIndex ship = noShip;
    double speed = 0;
};

double cruiseSpeed(const WingAtRest& atRest, const SlotShip& slotShip)
{
    const Ship& ship = atRest.world()[slotShip.ship];
    return std::min(ship.topSpeed, slotShip.keeper.style().farCap(ship));
}

std::optional<Finding> tooSlow(const WingAtRest& atRest, ShipIndex leader, std::vector<Follower> followers)
{
    constexpr double shownAfter = 60; // s
    constexpr HoldHelm fullAhead{.thrust = 1};

    const double pace = atRest.world()[leader].topSpeed;
    std::erase_if(followers, [&](const Follower& follower) { return follower.speed >= pace; });
    if (followers.empty())
        return std::nullopt;
    std::ranges::stable_sort(followers, {}, &Follower::speed);
    Finding finding{.kind = FindingKind::TooSlow,
                    .leader = atRest.idOf(leader),
                    .amount = followers.front().speed,
                    .limit = pace,
                    .moment = atRest.moment(shownAfter, fullAhead)};
    for (const Follower& follower : followers)
        finding.ships.push_back(atRest.idOf(follower.ship));
    return finding;
}

} // namespace

void checkPace(const WingAtRest& atRest, std::vector<Finding>& findings)
{
    std::vector<Follower> followers;
    for (const SlotShip& slotShip : atRest.controller().slotShips())
        followers.push_back({slotShip.ship, cruiseSpeed(atRest, slotShip)});
    if (followers.empty())
        return;
    auto finding = tooSlow(atRest, atRest.controller().commander(), std::move(followers));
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
        findings.emplace_back(std::move(*finding)).wing = atRest.wing();
}

void checkEscortPace(const WingAtRest& atRest, std::vector<Finding>& findings)
{
    std::map<ShipIndex, std::vector<Follower>> followersOf;
    for (const Escort& escort : atRest.controller().escorts()) {
        const EscortBinding& binding = escort.binding();
        if (escort.isSteered(atRest.world())) {
            followersOf[binding.principal].push_back(
                {binding.ship, escortStyle().farCap(atRest.world()[binding.ship])});
        }
    }
    for (const auto& [principal, followers] : followersOf) {
        if (auto finding = tooSlow(atRest, principal, followers))
            findings.push_back(std::move(*finding));
    }
}

// Hardly any ship can follow its station while the commander turns at full rate. What tells designs
// apart is how long the ship then needs to cut across to where the station has gone.
void checkTurn(const WingAtRest& atRest, std::vector<Finding>& findings)
{
    constexpr double allowedSeconds = 60;
    constexpr double shownAfter = 30; // s
    const FlyRoute quarterTurn{{.points = {{1e6, 0}}, .speed = 0}};

    for (const SlotShip& slotShip : atRest.controller().slotShips()) {
        const double speed = cruiseSpeed(atRest, slotShip);
        if (speed == 0)
            continue; // It is too slow for any leader, and checkPace() says so.
        const auto secondsAtOffset = [speed](Offset station) {
            return std::numbers::sqrt2 * std::hypot(station.ahead, station.starboard) / speed;
        };
        const auto isNearEnough = [&](Offset station) { return secondsAtOffset(station) <= allowedSeconds; };
        if (isNearEnough(slotShip.station))
            continue;
        findings.push_back({.kind = FindingKind::LagsInTurn,
                            .ships = {atRest.idOf(slotShip.ship)},
                            .wing = atRest.wing(),
                            .cell = slotShip.slot->cell,
                            .leader = atRest.idOf(atRest.controller().commander()),
                            .amount = secondsAtOffset(slotShip.station),
                            .limit = allowedSeconds,
                            .moment = atRest.moment(shownAfter, quarterTurn),
                            .fix = atRest.moveToFreeCell(slotShip, isNearEnough)});
    }
}

} // namespace echelon
