#include "core/model/scenario_edits.h"

#include "core/base/find.h"
#include "core/model/unique_names.h"

namespace echelon {
namespace {

template <class Items>
bool hasIndex(const Items& items, int index)
{
    return index >= 0 && index < std::ssize(items);
}

/// A new ship must not inherit the targets that name a missing one.
ShipId freeId(const Scenario& scenario, const std::string& stem)
{
    std::unordered_set<ShipId> taken;
    for (const auto& ids : {scenario.ownIds(), scenario.namedIds()})
        taken.insert(ids.begin(), ids.end());
    return firstFree(stem, 1, taken);
}

std::string freeName(const Design& design, const std::string& wanted)
{
    std::unordered_set<std::string> names;
    for (const Scenario& other : design.scenarios)
        names.insert(other.name);
    return names.contains(wanted) ? firstFree(wanted + ' ', 2, names) : wanted;
}

bool hasCell(const HostileGroup& group, Cell cell)
{
    const bool isLeadersPlace = group.gridCells == gridSize && cell == centreCell;
    return cell.isOnGrid() && std::max(cell.row, cell.col) < group.gridCells && !isLeadersPlace;
}

std::span<Hostile> followers(HostileGroup& group)
{
    return std::span(group.ships).subspan(group.ships.empty() ? 0 : 1);
}

std::optional<Cell> freeCell(HostileGroup& group)
{
    constexpr double rowWeight = 1.5; // So that a group fills out abreast.

    const double middle = (group.gridCells - 1) / 2.0;
    const auto remoteness = [&](Cell cell) {
        return squared(rowWeight * (cell.row - middle)) + squared(cell.col - middle);
    };
    const auto others = followers(group);
    std::optional<Cell> best;
    for (const Cell cell : allCells) {
        if (hasCell(group, cell) && (!best || remoteness(cell) < remoteness(*best)) &&
            !findBy(others, &Hostile::cell, cell))
            best = cell;
    }
    return best;
}

/// Keeps target calls on the same ships when a hostile is added (+1) or removed (-1) at `index`.
void shiftCalls(Scenario& scenario, int index, int change)
{
    if (change < 0)
        std::erase_if(scenario.cues,
                      [&](const Cue& cue) { return cue.action == PlayerAction(CallTarget{index}); });
    for (Cue& cue : scenario.cues) {
        if (auto* call = std::get_if<CallTarget>(&cue.action); call && call->hostile >= index)
            *call->hostile += change;
    }
}

bool isOpeningRoute(const Cue& cue)
{
    return cue.seconds == 0 && std::holds_alternative<FlyRoute>(cue.action);
}

} // namespace

std::optional<int> addScenario(Design& design, Scenario scenario)
{
    if (design.scenarios.size() >= maxScenarios || scenario.cues.size() > maxCues)
        return std::nullopt;
    scenario.name = freeName(design, scenario.name);
    scenario.pilotsRest = false;
    design.scenarios.push_back(std::move(scenario));
    return static_cast<int>(design.scenarios.size()) - 1;
}

void removeScenario(Design& design, int index)
{
    if (hasIndex(design.scenarios, index))
        design.scenarios.erase(design.scenarios.begin() + index);
}

void renameScenario(Design& design, int index, const std::string& name)
{
    if (hasIndex(design.scenarios, index) && !name.empty() && name != design.scenarios[index].name)
        design.scenarios[index].name = freeName(design, name);
}

std::optional<int> addHostileGroup(Scenario& scenario, Vec2 position, std::span<const ShipSpec> hulls)
{
    if (hulls.empty() || hulls.size() > allCells.size() || scenario.groups.size() >= maxHostiles ||
        scenario.hostileCount() + std::ssize(hulls) > maxHostiles)
        return std::nullopt;
    const auto group = static_cast<int>(scenario.groups.size());
    scenario.groups.push_back({.position = position, .facing = std::round(bearingOf(-position))});
    for (const ShipSpec& hull : hulls)
        addHostile(scenario, group, hull);
    return group;
}

void removeHostileGroup(Scenario& scenario, int group)
{
    if (!hasIndex(scenario.groups, group))
        return;
    const std::vector<Hostile> ships = scenario.groups[group].ships;
    if (ships.empty())
        scenario.groups.erase(scenario.groups.begin() + group);
    for (const Hostile& hostile : ships)
        forgetShip(scenario, hostile.spec.id);
}

void setGridCells(HostileGroup& group, int cells)
{
    if (cells != smallGridSize && cells != gridSize)
        return;
    HostileGroup resized = group;
    resized.gridCells = cells;
    for (Hostile& hostile : followers(resized)) {
        const auto cell = hasCell(resized, hostile.cell) ? hostile.cell : freeCell(resized);
        if (!cell)
            return;
        hostile.cell = *cell;
    }
    group = std::move(resized);
}

void moveHostile(HostileGroup& group, int member, Cell cell)
{
    if (member == 0 || !hasIndex(group.ships, member) || !hasCell(group, cell))
        return;
    const auto others = followers(group);
    if (Hostile* holder = findBy(others, &Hostile::cell, cell))
        holder->cell = group.ships[member].cell;
    group.ships[member].cell = cell;
}

ShipId addHostile(Scenario& scenario, int group, ShipSpec hull)
{
    if (!hasIndex(scenario.groups, group) || scenario.hostileCount() >= maxHostiles)
        return {};
    HostileGroup& joined = scenario.groups[group];
    const auto cell = joined.ships.empty() ? centreCell : freeCell(joined);
    if (!cell)
        return {};
    int index = 0;
    for (const HostileGroup& earlier : std::span(scenario.groups).first(group + 1))
        index += static_cast<int>(earlier.ships.size());
    shiftCalls(scenario, index, 1);
    hull.id = freeId(scenario, "hostile-");
    hull.flagship = false;
    joined.ships.push_back({.spec = hull, .cell = *cell, .plan = usualPlan(hull)});
    return hull.id;
}

ShipId addBase(Scenario& scenario, Vec2 position, bool isFriendly)
{
    constexpr double radius = 350;       // su
    constexpr double gunRange = 1200;    // su
    constexpr double defenceRange = 500; // su

    if (scenario.bases.size() >= maxBases)
        return {};
    ShipSpec spec{
        .id = freeId(scenario, "base-"),
        .size = HullSize::Capital,
        .weapons = {{.range = gunRange}, {.range = gunRange}, {.range = defenceRange, .pointDefence = true}}};
    spec.figures.collisionRadius = radius;
    scenario.bases.push_back({.spec = spec, .position = position, .isFriendly = isFriendly});
    return spec.id;
}

void refit(ShipSpec& ship, ShipSpec hull)
{
    hull.id = ship.id;
    hull.flagship = false;
    ship = std::move(hull);
}

void forgetShip(Scenario& scenario, const ShipId& ship)
{
    // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): the argument may live in what is erased.
    const ShipId id = ship;
    const auto isIt = [&](const auto& owner) { return owner.spec.id == id; };
    int earlier = 0;
    for (auto group = scenario.groups.begin(); group != scenario.groups.end(); ++group) {
        if (const auto found = std::ranges::find_if(group->ships, isIt); found != group->ships.end()) {
            shiftCalls(scenario, earlier + static_cast<int>(found - group->ships.begin()), -1);
            group->ships.erase(found);
            if (group->ships.empty())
                scenario.groups.erase(group);
            break;
        }
        earlier += static_cast<int>(group->ships.size());
    }
    std::erase_if(scenario.bases, isIt);
    clearPlan(scenario, id);
    forEachPlan(scenario, [&](const ShipId& /*owner*/, AttackPlan& plan) {
        for (const auto target : planTargets) {
            if (plan.*target == id)
                (plan.*target).clear();
        }
    });
}

void setPlan(Scenario& scenario, const ShipId& ship, AttackPlan plan)
{
    if (!scenario.planOf(ship) && scenario.plans.size() < maxShips) {
        scenario.plans.push_back({.ship = ship, .plan = std::move(plan)});
        return;
    }
    forEachPlan(scenario, [&](const ShipId& id, AttackPlan& held) {
        if (id == ship)
            held = plan;
    });
}

void clearPlan(Scenario& scenario, const ShipId& ship)
{
    std::erase_if(scenario.plans, [id = ship](const FriendlyPlan& friendly) { return friendly.ship == id; });
}

std::optional<int> addCue(Scenario& scenario, Cue cue)
{
    if (scenario.cues.size() >= maxCues)
        return std::nullopt;
    const auto place = std::ranges::upper_bound(scenario.cues, cue.seconds, {}, &Cue::seconds);
    const auto index = static_cast<int>(place - scenario.cues.begin());
    scenario.cues.insert(place, std::move(cue));
    return index;
}

void removeCue(Scenario& scenario, int index)
{
    if (hasIndex(scenario.cues, index))
        scenario.cues.erase(scenario.cues.begin() + index);
}

std::optional<int> moveCue(Scenario& scenario, int index, double seconds)
{
    if (!hasIndex(scenario.cues, index))
        return std::nullopt;
    Cue cue = scenario.cues[index];
    if (cue.seconds == seconds)
        return index;
    cue.seconds = seconds;
    removeCue(scenario, index);
    return addCue(scenario, std::move(cue));
}

Route openingRoute(const Scenario& scenario)
{
    const Cue* cue = findIf(scenario.cues, isOpeningRoute);
    return cue ? std::get<FlyRoute>(cue->action).route : Route();
}

void setOpeningRoute(Scenario& scenario, Route route)
{
    if (route.points.size() > maxRoutePoints || route == openingRoute(scenario))
        return;
    std::erase_if(scenario.cues, isOpeningRoute);
    if (!route.points.empty())
        addCue(scenario, {0, FlyRoute{std::move(route)}});
}

} // namespace echelon
