#include "core/analysis/checks.h"
#include "core/analysis/stations.h"
#include "core/base/find.h"

#include <unordered_map>

namespace echelon {
namespace {

bool hasSomethingToFire(const ShipSpec& ship)
{
    const auto strikes = [](const Weapon& weapon) {
        return weapon.canFire() && !weapon.pointDefence && weapon.ammo != 0;
    };
    return ship.isCarrier() || std::ranges::any_of(ship.weapons, strikes);
}

double listedSpeed(const ShipSpec& ship)
{
    return flownFigures(ship, {}).maxSpeed;
}

void checkEscortShips(const Design& group, std::vector<Finding>& findings)
{
    constexpr double slowestShare = 0.9; // Of the escorted ship's speed.

    const ShipSpec& escorted = group.fleet.front();
    Finding unarmed{problem::SupportUnarmed{escorted.id}};
    Finding slow;
    double slowest = listedSpeed(escorted);
    for (const EscortSlot& slot : group.escortGroups.front().slots) {
        const ShipSpec* ship = group.ship(slot.occupant.shipId);
        if (ship && slot.role == EscortRole::Support && !hasSomethingToFire(*ship)) {
            unarmed.ships.push_back(ship->id);
            unarmed.cost += ship->dp / 2;
        }
        if (ship && listedSpeed(*ship) < slowestShare * listedSpeed(escorted)) {
            slow.ships.push_back(ship->id);
            slow.cost += ship->dp / 4;
            slowest = std::min(slowest, listedSpeed(*ship));
        }
    }
    if (!unarmed.ships.empty()) {
        unarmed.fix = fix::SetEscortRole{unarmed.ships, EscortRole::Guard};
        findings.push_back(std::move(unarmed));
    }
    if (!slow.ships.empty()) {
        slow.problem = problem::EscortTooSlow{escorted.id, slowest, listedSpeed(escorted)};
        slow.fix = fix::LeaveGroup{slow.ships};
        findings.push_back(std::move(slow));
    }
}

/// Of the pair that overlaps most, if any does.
std::optional<Finding> crowdedEscorts(const Design& group, RuleSet rules)
{
    const std::vector<Station> stations = stationsOf(group, group.escortGroups.front(), rules);
    std::optional<Finding> finding;
    double least = 1;
    for (std::size_t index = 1; index < stations.size(); ++index) {
        const Station& first = stations[index];
        for (const Station& second : std::span(stations).subspan(index + 1)) {
            if (roomBetween(first, second) >= least)
                continue;
            least = roomBetween(first, second);
            finding = {.problem =
                           problem::StationsTooClose{distance(first.position, second.position),
                                                     first.radius() + second.radius(), first.escorted->id},
                       .ships = {first.ship->id, second.ship->id},
                       .cost = (first.ship->dp + second.ship->dp) / 4};
        }
    }
    return finding;
}

/// The mod places escorts by their roles, so only another role or a smaller group can part them. As few
/// ships as will do are changed, from the end of the group.
Fix roomForEscorts(const Design& group, RuleSet rules)
{
    const auto works = [&](const Fix& tried) {
        Design changed = group;
        applyFix(changed, tried);
        return !crowdedEscorts(changed, rules);
    };
    std::vector<ShipId> escorts;
    for (const ShipSpec& ship : std::span(group.fleet).subspan(1))
        escorts.insert(escorts.begin(), ship.id);

    constexpr std::array roles{EscortRole::Guard, EscortRole::Brawler};
    for (const EscortRole role : roles) {
        for (const ShipId& ship : escorts) {
            if (fix::SetEscortRole tried{{ship}, role}; works(tried))
                return tried;
        }
    }
    std::vector<ShipId> last;
    for (const ShipId& ship : escorts) {
        last.push_back(ship);
        for (const Fix& tried : {Fix(fix::SetEscortRole{last, roles[0]}),
                                 Fix(fix::SetEscortRole{last, roles[1]}), Fix(fix::LeaveGroup{last})}) {
            if (works(tried))
                return tried;
        }
    }
    return fix::LeaveGroup{escorts};
}

} // namespace

void checkEscorts(const Checked& checked, std::vector<Finding>& findings)
{
    std::unordered_map<std::string_view, const ShipSpec*> flying;
    for (const ShipSpec& ship : checked.deployed.fleet) {
        if (!ship.lost)
            flying.emplace(ship.id, &ship);
    }
    for (const EscortGroup& group : checked.deployed.escortGroups) {
        if (group.slots.empty() || !flying.contains(group.principalId))
            continue;
        // Each group is judged as a design of its own, with the escorted ship first.
        Design alone{.fleet = {*flying.at(group.principalId)}, .escortGroups = {group}};
        for (const EscortSlot& slot : group.slots) {
            if (flying.contains(slot.occupant.shipId))
                alone.fleet.push_back(*flying.at(slot.occupant.shipId));
        }
        checkEscortShips(alone, findings);
        if (auto crowded = crowdedEscorts(alone, checked.rules)) {
            crowded->fix = roomForEscorts(alone, checked.rules);
            findings.push_back(std::move(*crowded));
        }
    }
}

} // namespace echelon
