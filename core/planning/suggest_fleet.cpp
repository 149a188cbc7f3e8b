#include "core/planning/suggest_fleet.h"

#include "core/base/find.h"
#include "core/model/escort_edits.h"
#include "core/model/roster.h"
#include "core/planning/fill_shape.h"
#include "core/world/best_arc.h"

#include <set>

namespace echelon {
namespace {

/// The sturdiest first.
std::vector<ShipProfile> freeWarships(const Design& design)
{
    const std::vector<ShipId> ids = shipsForWings(design);
    const std::set<std::string_view> free(ids.begin(), ids.end());
    std::vector<ShipProfile> ships;
    for (const ShipSpec& ship : design.fleet) {
        if (free.contains(ship.id))
            ships.emplace_back(ship);
    }
    std::ranges::stable_sort(ships, std::greater(), &ShipProfile::sturdiness);
    return ships;
}

double typicalGunRange(const Company& company)
{
    double weighted = 0;
    double dp = 0;
    const auto add = [&](const ShipSpec& ship) {
        if (const double range = bestArcOf(ship).range; range > 0 && !staysBack(combatRoleOf(ship))) {
            weighted += range * ship.dp;
            dp += ship.dp;
        }
    };
    add(*company.commander);
    for (const ShipProfile& ship : company.ships)
        add(*ship.spec);
    return dp > 0 ? weighted / dp : 0;
}

double roomForHulls(const Company& company)
{
    constexpr double lane = 50; // su

    std::vector<double> radii{company.commander->figures.collisionRadius};
    for (const ShipProfile& ship : company.ships)
        radii.push_back(ship.spec->figures.collisionRadius);
    std::ranges::sort(radii, std::greater());
    return radii[0] + radii[1] + lane;
}

/// Close enough that a ship's guns reach the enemy who faces its neighbour, with room for hulls to pass.
Spacing spacingFor(double gunRange, double room)
{
    constexpr double shareOfRange = 0.55;
    constexpr Limits forGuns{400, 600}; // su. Any closer, and ships that hold their stations jostle.
    constexpr double roundTo = 50;

    const double wanted = std::max(room, std::clamp(shareOfRange * gunRange, forGuns.least, forGuns.most));
    const auto spacing =
        static_cast<int>(std::min<double>(maxSpacing, roundTo * std::ceil(wanted / roundTo)));
    return {spacing, spacing};
}

/// Only the flagship can both fly with the wings and have escorts. It gets those small ships that would
/// otherwise stand in a second rank with nothing to shoot at, but none that would have to leave a wing of the
/// player's.
std::vector<EscortSlot> escortsFor(const Design& design, const Company& company)
{
    constexpr int gunsInFront = 8;
    constexpr int supportsInRank = 5;

    const auto spares = [&](CombatRole first, CombatRole second) {
        std::vector<const ShipProfile*> found;
        for (const ShipProfile& ship : company.ships) {
            const bool isSmall =
                ship.spec->size == HullSize::Frigate ||
                (ship.spec->size == HullSize::Destroyer && company.commander->size == HullSize::Capital);
            const auto holdsIt = [&](const Wing& wing) { return wing.slotOf(ship.spec->id) != nullptr; };
            if (isSmall && std::ranges::none_of(design.wings, holdsIt) &&
                (ship.role == first || ship.role == second))
                found.push_back(&ship);
        }
        // The smallest are missed least, and a fast ship is wasted as a guard.
        std::ranges::stable_sort(found, {}, [](const ShipProfile* ship) {
            return std::tuple(ship->spec->size, ship->isFast(), ship->spec->dp);
        });
        return found;
    };

    std::vector<EscortSlot> escorts;
    if (company.commander->size < HullSize::Cruiser)
        return escorts;
    const ShapeNeeds needs = company.needs();
    if (const auto guards = spares(CombatRole::Line, CombatRole::Flanker);
        needs.guns >= gunsInFront + 2 && guards.size() >= 2) {
        escorts.push_back({{guards[0]->spec->id}, EscortRole::Guard});
        escorts.push_back({{guards[1]->spec->id}, EscortRole::Guard});
    }
    if (const auto supports = spares(CombatRole::MissileSupport, CombatRole::Carrier);
        needs.supports > supportsInRank && !supports.empty())
        escorts.push_back({{supports[0]->spec->id}, EscortRole::Support});
    return escorts;
}

} // namespace

Company prepareFleet(Suggestion& suggestion, const SuggestOptions& options)
{
    Design& design = suggestion.design;
    if (options.budget) {
        design.budget = *options.budget;
        fitRosterToBudget(design);
    }

    Company company{.commander = design.flagship(), .ships = freeWarships(design)};
    if ((!company.commander || !company.commander->deployed) && !company.ships.empty()) {
        company.commander = company.ships.front().spec;
        company.ships.erase(company.ships.begin());
    }
    if (!company.commander || company.ships.empty())
        return company;
    suggestion.commander = company.commander->id;
    suggestion.gunRange = typicalGunRange(company);
    suggestion.roomForHulls = roomForHulls(company);
    company.spacing = design.spacing = spacingFor(suggestion.gunRange, suggestion.roomForHulls);

    if (company.commander->flagship && !design.groupOf(suggestion.commander))
        suggestion.escorts = escortsFor(design, company);
    design.wings = {};
    design.activeWing = 0;
    for (const EscortSlot& escort : suggestion.escorts) {
        addEscort(design, suggestion.commander, escort.occupant.shipId, escort.role);
        std::erase_if(company.ships,
                      [&](const ShipProfile& ship) { return ship.spec->id == escort.occupant.shipId; });
    }
    company.blocked = cellsBlockedByEscorts(design, *company.commander);

    std::ranges::stable_sort(company.ships, std::greater(),
                             [](const ShipProfile& ship) { return ship.spec->dp; });
    for (; company.ships.size() > company.room(); company.ships.pop_back())
        suggestion.leftOut.push_back(company.ships.back().spec->id);
    return company;
}

} // namespace echelon
