#include "core/model/roster.h"

#include "core/base/find.h"
#include "core/model/assignments.h"

#include <tuple>

namespace echelon {
namespace {

bool isReadyWarship(const ShipSpec& ship)
{
    return canDeploy(ship) && combatRoleOf(ship) != CombatRole::Civilian;
}

/// A player deploys the ships that they gave officers, and then the strongest, which cost the most.
auto worthOf(const ShipSpec* ship)
{
    return std::tuple(!ship->weapons.empty() || ship->isCarrier(), ship->officer.has_value(), ship->dp);
}

void deployBestThatFit(Design& design, std::vector<ShipSpec*> candidates)
{
    std::ranges::stable_sort(candidates, std::greater(), worthOf);
    double room = design.budget - deployedDp(design);
    for (ShipSpec* ship : candidates) {
        if (!ship->deployed && isReadyWarship(*ship) && ship->dp <= room) {
            ship->deployed = true;
            room -= ship->dp;
        }
    }
}

} // namespace

bool canDeploy(const ShipSpec& ship)
{
    return !ship.mothballed && !ship.lost;
}

double deployedDp(const Design& design)
{
    double total = 0;
    for (const ShipSpec& ship : design.fleet)
        total += ship.deployed && canDeploy(ship) ? ship.dp : 0;
    return total;
}

void setDeployed(Design& design, const ShipId& ship, bool isDeployed)
{
    if (ShipSpec* spec = design.ship(ship); spec && (canDeploy(*spec) || !isDeployed))
        spec->deployed = isDeployed;
}

void deployNamedShips(Design& design)
{
    const auto named = assignments(design);
    for (ShipSpec& ship : design.fleet)
        ship.deployed |= named.contains(ship.id) && isReadyWarship(ship);
}

void pickRoster(Design& design)
{
    std::vector<ShipSpec*> all;
    for (ShipSpec& ship : design.fleet) {
        ship.deployed = ship.flagship && canDeploy(ship);
        all.push_back(&ship);
    }
    deployNamedShips(design);
    deployBestThatFit(design, std::move(all));
}

void keepRoster(Design& design, const std::vector<ShipSpec>& oldFleet)
{
    // Only a ship whose hull was known had true deployment points and a role to choose by.
    const auto wasChosen = [](const ShipSpec& old) {
        return old.origin == ShipOrigin::Campaign && (!old.hullName.empty() || !old.deployed);
    };
    if (std::ranges::none_of(oldFleet, wasChosen)) {
        pickRoster(design);
        return;
    }
    std::vector<ShipSpec*> newcomers;
    for (ShipSpec& ship : design.fleet) {
        const ShipSpec* old = findBy(oldFleet, &ShipSpec::id, ship.id);
        const bool tookTheFlag = ship.flagship && !(old && old->flagship);
        ship.deployed = !ship.mothballed && (tookTheFlag || (old && old->deployed));
        if (!old || !canDeploy(*old))
            newcomers.push_back(&ship);
    }
    deployBestThatFit(design, std::move(newcomers));
}

} // namespace echelon
