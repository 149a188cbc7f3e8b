#include "core/model/roster.h"

#include "core/base/find.h"
#include "core/model/assignments.h"

#include <tuple>

namespace echelon {
namespace {

bool isReadyWarship(const ShipSpec& ship)
{
    // To the game a freighter armed for war is still a civilian, so deploying one is the player's choice.
    const bool isCivilianGrade = !ship.chosenRole && ship.traits.has(HullTrait::Civilian);
    return canDeploy(ship) && !isCivilianGrade && combatRoleOf(ship) != CombatRole::Civilian;
}

/// A player deploys the ships that they gave officers, and then the strongest, which cost the most.
auto worthOf(const ShipSpec* ship)
{
    return std::tuple(!ship->weapons.empty() || ship->isCarrier(), ship->officer.has_value(), ship->dp);
}

std::vector<ShipSpec*> shipsOf(Design& design)
{
    std::vector<ShipSpec*> ships;
    ships.reserve(design.fleet.size());
    for (ShipSpec& ship : design.fleet)
        ships.push_back(&ship);
    return ships;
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
    if (ShipSpec* spec = design.ship(ship); spec && (canDeploy(*spec) || !isDeployed)) {
        spec->deployed = isDeployed;
        design.hasRoster = true;
    }
}

void deployNamedShips(Design& design)
{
    const auto named = assignments(design);
    for (ShipSpec& ship : design.fleet)
        ship.deployed |= named.contains(ship.id) && isReadyWarship(ship);
}

void pickRoster(Design& design)
{
    design.hasRoster = true;
    for (ShipSpec& ship : design.fleet)
        ship.deployed = ship.flagship && canDeploy(ship);
    deployNamedShips(design);
    deployBestThatFit(design, shipsOf(design));
}

void fitRosterToBudget(Design& design)
{
    constexpr double fullEnough = 0.9;
    constexpr std::size_t mostBarred = 4;
    constexpr std::size_t mostTries = 60;

    design.hasRoster = true;
    std::vector<ShipSpec*> ticked;
    std::vector<ShipSpec*> others;
    for (ShipSpec& ship : design.fleet)
        (ship.deployed ? ticked : others).push_back(&ship);
    const auto fillWithout = [&](const std::vector<const ShipSpec*>& barred) {
        for (ShipSpec& ship : design.fleet)
            ship.deployed = ship.flagship && canDeploy(ship);
        for (std::vector<ShipSpec*> candidates : {ticked, others}) {
            std::erase_if(candidates, [&](const ShipSpec* ship) { return contains(barred, ship); });
            deployBestThatFit(design, std::move(candidates));
        }
        return deployedDp(design);
    };

    // A big ship can leave a gap that nothing fits, where smaller ones would have filled it.
    std::vector<const ShipSpec*> barred;
    std::vector<const ShipSpec*> bestBarred;
    double most = fillWithout(barred);
    while (most < fullEnough * design.budget && barred.size() < mostBarred) {
        fillWithout(barred);
        std::vector<std::pair<double, const ShipSpec*>> tries;
        for (const ShipSpec& ship : design.fleet) {
            if (ship.deployed && !ship.flagship && tries.size() < mostTries)
                tries.emplace_back(0, &ship);
        }
        if (tries.empty())
            break;
        barred.emplace_back();
        for (auto& [dp, ship] : tries) {
            barred.back() = ship;
            dp = fillWithout(barred);
        }
        const auto best = std::ranges::max(tries, {}, &std::pair<double, const ShipSpec*>::first);
        barred.back() = best.second;
        if (best.first > most) {
            most = best.first;
            bestBarred = barred;
        }
    }
    fillWithout(bestBarred);
}

void keepRoster(Design& design, const std::vector<ShipSpec>& oldFleet)
{
    // A roster of stand-ins was picked by guessed deployment points.
    const auto isGuess = [](const ShipSpec& old) { return old.standIn; };
    if (!design.hasRoster || std::ranges::all_of(oldFleet, isGuess)) {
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
