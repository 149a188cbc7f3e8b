#include "core/sim/enemy_fleet.h"

#include "core/model/scenario_edits.h"
#include "core/sim/deployment.h"
#include "core/sim/manoeuvres.h"

#include <numeric>

namespace echelon {
namespace {

constexpr int rankSpacing = 700;  ///< su
constexpr double firstGap = 4500; ///< su from the nearest ship: beyond sensors and fighters.

/// Ships that share a hostile group's grid. The first is at its centre, and the rest beside and behind it.
struct Block {
    Offset centre;
    std::vector<std::size_t> ships;
};

constexpr std::size_t shipsPerBlock = std::size_t{gridSize} * (gridSize - centreCell.row);

/// 0, -1, 1, -2, 2…
int outward(std::size_t place)
{
    const auto distance = static_cast<int>((place + 1) / 2);
    return place % 2 == 0 ? distance : -distance;
}

Cell cellInBlock(std::size_t place)
{
    return {centreCell.row + static_cast<int>(place / gridSize), centreCell.col + outward(place % gridSize)};
}

/// Adds blocks side by side, and returns their depth in su.
double addBlocks(std::vector<Block>& blocks, std::span<const std::size_t> ships, double front)
{
    const std::size_t count = (ships.size() + shipsPerBlock - 1) / shipsPerBlock;
    if (count == 0)
        return 0;
    const std::size_t first = blocks.size();
    for (std::size_t index = 0; index < count; ++index)
        blocks.push_back({.centre = {front, 1.0 * outward(index) * gridSize * rankSpacing}});
    for (std::size_t index = 0; index < ships.size(); ++index)
        blocks[first + index % count].ships.push_back(ships[index]);
    return rankSpacing * std::ceil(static_cast<double>(blocks[first].ships.size()) / gridSize);
}

std::vector<Block> blocksOf(std::span<const ShipSpec> ships)
{
    std::vector<std::size_t> order(ships.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [&](std::size_t ship) { return ships[ship].dp; });
    const auto support = std::stable_partition(
        order.begin(), order.end(), [&](std::size_t ship) { return !staysBack(combatRoleOf(ships[ship])); });

    std::vector<Block> blocks;
    const double depth = addBlocks(blocks, {order.begin(), support}, 0);
    addBlocks(blocks, {support, order.end()}, -depth);
    return blocks;
}

/// Degrees, as the world counts them.
double approachBearing(const Engagement& engagement)
{
    constexpr double mostOff = 12; // °

    // A fleet with no formation has no flank or rear to be caught by: it deploys facing the enemy.
    if (!engagement.wing)
        return 90;
    Random random(engagement.seed);
    const double off = engagement.seed == 0 ? 0 : std::round(random.between(-mostOff, mostOff));
    const double flank = engagement.seed == 0 || random.chance(0.5) ? 0 : 180;
    return wrapDegrees(EnumTable<AttackFrom, double>{90, flank, -90}[engagement.approach] + off);
}

/// Where the fleet's ships start.
std::vector<Vec2> startsOf(const Design& flown, const Engagement& engagement)
{
    World world = worldAtRest(flown, engagement.rules, engagement.wing.value_or(0));
    if (!engagement.wing)
        placeInRanks(world, flown.fleet);
    std::vector<Vec2> starts;
    starts.reserve(world.ships.size());
    for (const Ship& ship : world.ships)
        starts.push_back(ship.position);
    return starts;
}

void addEnemies(Scenario& scenario, std::span<const ShipSpec> enemies, Vec2 front, double facing)
{
    int number = 0;
    for (const Block& block : blocksOf(enemies)) {
        const Vec2 centre = front + fromOffset(block.centre, unitAt(facing));
        HostileGroup& group = scenario.groups.emplace_back(
            HostileGroup{.position = {std::round(centre.x), std::round(centre.y)},
                         .facing = facing,
                         .spacing = rankSpacing});
        for (const std::size_t ship : block.ships) {
            Hostile& hostile = group.ships.emplace_back(Hostile{.spec = enemies[ship],
                                                                .cell = cellInBlock(group.ships.size()),
                                                                .plan = usualPlan(enemies[ship])});
            hostile.spec.id = "enemy-" + std::to_string(++number);
            hostile.spec.flagship = false;
        }
    }
}

} // namespace

Scenario battleAgainst(const Design& design, std::span<const ShipSpec> enemies, const Engagement& engagement)
{
    constexpr double roomAround = 9000;    // su
    constexpr double marchDistance = 1000; // su

    const Design flown = withDeployedShipsOnly(design, engagement.rules);
    const double bearing = approachBearing(engagement);
    double toward = -firstGap / 2;
    double extent = 0;
    for (const Vec2 start : startsOf(flown, engagement)) {
        toward = std::max(toward, dot(start, unitAt(bearing)));
        extent = std::max(extent, length(start));
    }

    Scenario scenario{.seconds = enemyBattleSeconds, .startWing = engagement.wing};
    addEnemies(scenario, enemies.first(std::min<std::size_t>(enemies.size(), maxHostiles)),
               unitAt(bearing) * (toward + firstGap), wrapDegrees(bearing + 180));
    for (const HostileGroup& group : scenario.groups)
        extent = std::max(extent, length(group.position));
    scenario.settings.zoneRadius = std::round(extent + roomAround);

    // With a plan, the commander leads the way, and ships with no slot set out at once.
    const Binder binder(flown, engagement.rules);
    const ShipIndex commander = binder.commander(World(flown.fleet), engagement.wing.value_or(0));
    for (const ShipSpec& ship : flown.fleet) {
        if (!engagement.wing || binder.indexOf(ship.id) == commander)
            scenario.plans.push_back({.ship = ship.id, .plan = usualPlan(ship)});
    }
    // A formation that is caught from the side or behind is on its way elsewhere, and turns only later.
    if (engagement.wing && engagement.approach != AttackFrom::Front)
        setOpeningRoute(scenario, {{{0, marchDistance}}, std::round(fleetPace(flown, *engagement.wing))});
    return scenario;
}

std::vector<ShipSpec> fleetAsEnemies(const Design& design)
{
    std::vector<ShipSpec> ships = design.hasRoster || design.usedWings().empty()
                                      ? design.fleet
                                      : withDeployedShipsOnly(design, RuleSet::Released).fleet;
    std::erase_if(ships, [](const ShipSpec& ship) { return !ship.deployed; });
    return ships;
}

std::vector<Offset> startingRanks(std::span<const ShipSpec> ships)
{
    std::vector<Offset> offsets(ships.size());
    for (const Block& block : blocksOf(ships)) {
        for (std::size_t place = 0; place < block.ships.size(); ++place) {
            const Offset station = stationOffset(cellInBlock(place), {rankSpacing, rankSpacing});
            // Idle and fleeing pilots steer by the zone's middle, so that lies halfway to the enemy.
            offsets[block.ships[place]] = {block.centre.ahead + station.ahead - firstGap / 2,
                                           block.centre.starboard + station.starboard};
        }
    }
    return offsets;
}

} // namespace echelon
