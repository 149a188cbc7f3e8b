#include "core/analysis/checks.h"
#include "core/analysis/stations.h"
#include "core/base/find.h"
#include "core/model/assignments.h"
#include "core/model/roster.h"

#include <tuple>

namespace echelon {
namespace {

bool isCivilian(const ShipSpec& ship)
{
    return combatRoleOf(ship) == CombatRole::Civilian;
}

/// Civilians stay home first, then ships that have no place, then those without an officer, and the cheapest
/// of each. None if even that is not enough.
std::optional<fix::StayHome> cutToBudget(const Design& design, double excess)
{
    const auto named = assignments(design);
    std::vector<std::pair<std::tuple<bool, bool, bool, double>, const ShipSpec*>> ranked;
    for (const ShipSpec& ship : design.fleet) {
        if (ship.deployed && canDeploy(ship) && !ship.flagship)
            ranked.push_back(
                {{!isCivilian(ship), named.contains(ship.id), ship.officer.has_value(), ship.dp}, &ship});
    }
    std::ranges::stable_sort(ranked, {}, [](const auto& each) { return each.first; });
    std::size_t count = 0;
    for (; count < ranked.size() && excess > 0; ++count)
        excess -= ranked[count].second->dp;
    if (excess > 0)
        return std::nullopt;

    // A large ship may have made room for small ones that went before it.
    fix::StayHome cut;
    while (count-- > 0) {
        if (const ShipSpec& ship = *ranked[count].second; excess + ship.dp <= 0)
            excess += ship.dp;
        else
            cut.ships.push_back(ship.id);
    }
    return cut;
}

void checkBudget(const Checked& checked, std::vector<Finding>& findings)
{
    const Design& design = checked.whole;
    // A file that states no deployment points has only guesses by size, which prove nothing.
    const auto isGuess = [](const ShipSpec& ship) { return ship.dp == medianDeploymentPoints(ship.size); };
    if (!design.hasRoster && std::ranges::all_of(checked.deployed.fleet, isGuess))
        return;
    // In a design that has no roster yet, only the ships that have a place fly.
    const double dp = deployedDp(design.hasRoster ? design : checked.deployed);
    if (dp <= design.budget)
        return;
    Finding& finding = findings.emplace_back(
        Finding{.problem = problem::OverBudget{dp, design.budget}, .cost = dp - design.budget});
    if (const auto cut = cutToBudget(design, deployedDp(design) - design.budget)) {
        finding.ships = cut->ships;
        finding.fix = *cut;
    }
}

void checkLostShips(const Design& design, std::vector<Finding>& findings)
{
    const auto named = assignments(design);
    Finding finding{.problem = problem::LostShip(), .fix = fix::ReplaceLostShips()};
    for (const ShipSpec& ship : design.fleet) {
        if (ship.lost && named.contains(ship.id)) {
            finding.ships.push_back(ship.id);
            finding.cost += ship.dp;
        }
    }
    if (!finding.ships.empty())
        findings.push_back(std::move(finding));
}

/// Those that a slot names, and those that a class slot would take.
void checkCivilians(const Checked& checked, std::vector<Finding>& findings)
{
    Finding finding{problem::CivilianInWing()};
    std::vector<WingIndex> wings;
    for (const WingIndex wing : checked.whole.usedWings()) {
        const std::vector<Station> stations = stationsOf(checked.deployed, wing, checked.rules);
        for (const Slot& slot : checked.deployed.wings[wing].slots) {
            const Station* station = findBy(stations, &Station::slot, &slot);
            const ShipSpec* ship = station ? station->ship : checked.whole.ship(slot.occupant.shipId);
            if (!ship || ship->flagship || ship->lost || !isCivilian(*ship))
                continue;
            wings.push_back(wing);
            if (!contains(finding.ships, ship->id)) {
                finding.ships.push_back(ship->id);
                finding.cost += 2 * ship->dp; // Its own, and those of the warship that it keeps out.
            }
        }
    }
    if (wings.empty())
        return;
    if (wings.front() == wings.back())
        finding.wing = wings.front();
    finding.fix = fix::StayHome{.ships = finding.ships, .leavesWings = true};
    findings.push_back(std::move(finding));
}

} // namespace

void checkRoster(const Checked& checked, std::vector<Finding>& findings)
{
    checkBudget(checked, findings);
    checkLostShips(checked.whole, findings);
    checkCivilians(checked, findings);
}

} // namespace echelon
