#include "core/sim/built_in_battles.h"

#include "core/model/scenario_edits.h"

namespace echelon {
namespace {

constexpr double battleSeconds = 240;

ShipSpec gunship(HullSize size)
{
    constexpr EnumTable<HullSize, double> ranges{600, 700, 850, 1000};

    ShipSpec ship{.size = size, .weapons = {{.range = ranges[size]}, {.range = ranges[size]}}};
    if (size >= HullSize::Cruiser)
        ship.weapons.push_back({.type = WeaponType::Missile, .range = 1500, .ammo = 6});
    return ship;
}

ShipSpec strikeCarrier()
{
    return {.size = HullSize::Cruiser,
            .weapons = {{.range = 400, .pointDefence = true}},
            .fighterWings = {{.count = 4}, {.count = 3, .quickness = 35, .missiles = 3, .hasGuns = false}}};
}

/// One gunship, no larger than `largest`, for every `oneIn` ships of the fleet; the biggest first.
std::vector<ShipSpec> counterparts(const Design& design, std::size_t oneIn,
                                   HullSize largest = HullSize::Capital)
{
    constexpr std::size_t mostShips = 21;

    std::vector<HullSize> sizes;
    sizes.reserve(design.fleet.size());
    for (const ShipSpec& ship : design.fleet)
        sizes.push_back(std::min(ship.size, largest));
    std::ranges::sort(sizes, std::greater());
    std::vector hulls{gunship(sizes.empty() ? HullSize::Frigate : sizes.front())};
    for (std::size_t index = oneIn; index < sizes.size() && hulls.size() < mostShips; index += oneIn)
        hulls.push_back(gunship(sizes[index]));
    return hulls;
}

/// An empty battle whose zone has room for the design's grid, and for an enemy beyond sight of it.
Scenario arenaFor(const Design& design)
{
    constexpr double roomOutside = 5000; // su

    Scenario scenario{.seconds = battleSeconds};
    double extent = 0;
    for (const Wing& wing : design.wings) {
        for (const Slot& slot : wing.slots) {
            const Offset station = stationOffset(slot.cell, design.spacing);
            extent = std::max({extent, std::abs(station.ahead), std::abs(station.starboard)});
        }
    }
    scenario.settings.zoneRadius = std::max(scenario.settings.zoneRadius, extent + roomOutside);
    return scenario;
}

/// Adds a group near the zone's edge. The reference is good until the next is added.
HostileGroup& enterFrom(Scenario& scenario, double bearing, std::span<const ShipSpec> hulls,
                        const AttackPlan& plan)
{
    constexpr double insideEdge = 1800; // su

    const Vec2 position = unitAt(bearing) * (scenario.settings.zoneRadius - insideEdge);
    addHostileGroup(scenario, {std::round(position.x), std::round(position.y)}, hulls);
    HostileGroup& group = scenario.groups.back();
    for (Hostile& hostile : group.ships)
        hostile.plan = plan;
    return group;
}

/// At the end of its advance the flagship fights by its own pilot, and so takes the formation to the enemy.
void advanceAndCall(Scenario& scenario, const Design& design, double pace)
{
    constexpr double advance = 1500; // su
    constexpr double callSeconds = 15;

    scenario.cues = {{0, FlyRoute{{{{0, advance}}, std::round(pace)}}}, {callSeconds, CallTarget{0}}};
    if (const ShipSpec* flagship = design.flagship())
        scenario.plans.push_back({.ship = flagship->id, .plan = usualPlan(*flagship)});
}

/// Adds one raider for each victim. They press close until `leavingSeconds`, and then go the way they came.
void addRaiders(Scenario& scenario, double bearing, std::span<const ShipId> victims, double leavingSeconds)
{
    constexpr double farAway = 100'000; // su
    constexpr double closeRange = 250;  // su
    constexpr std::size_t mostRaiders = 12;

    if (victims.empty())
        return;
    // A cruiser's endurance, and the pace to get through the grid and clear again.
    ShipSpec raider = gunship(HullSize::Cruiser);
    raider.figures.maxSpeed = 200;
    raider.figures.acceleration = raider.figures.deceleration = 120;
    // A stream of light shots fills an escort's flux, where its pilot would take heavy ones on the armour.
    raider.weapons = {{.range = 850, .fire = WeaponFire{.damagePerSecond = 1000, .damagePerShot = 50}}};
    HostileGroup& group =
        enterFrom(scenario, bearing, std::vector(std::min(victims.size(), mostRaiders), raider),
                  {.switches = {Switch::StandOff}, .standOffRange = closeRange});
    group.route.points = {withLength(group.position, farAway)};
    group.routeStart = leavingSeconds;
    for (std::size_t index = 0; index < group.ships.size(); ++index)
        group.ships[index].plan.killTarget = victims[index];
}

} // namespace

Scenario contactFor(const Design& design)
{
    constexpr double leavingSeconds = 100;

    // Groups that the flagship does not lead wait astern, so their raiders come from there.
    const ShipId flagship = design.flagship() ? design.flagship()->id : ShipId();
    std::vector ahead{flagship};
    std::vector<ShipId> astern;
    for (const EscortGroup& group : design.escortGroups) {
        std::vector<ShipId>& victims = group.principalId == flagship ? ahead : astern;
        if (design.ship(group.principalId))
            victims.push_back(group.principalId);
        for (const EscortSlot& slot : group.slots) {
            if (slot.role == EscortRole::Brawler && design.ship(slot.occupant.shipId))
                victims.push_back(slot.occupant.shipId);
        }
    }

    Scenario scenario = arenaFor(design);
    scenario.seconds = 200;
    scenario.settings.hullDamage = 0;
    addRaiders(scenario, 110, ahead, leavingSeconds);
    addRaiders(scenario, -40, astern, leavingSeconds);
    scenario.cues = {{5, CallTarget{0}}, {leavingSeconds, CallTarget{}}};
    return scenario;
}

Scenario skirmishFor(const Design& design, double pace)
{
    Scenario scenario = arenaFor(design);
    enterFrom(scenario, 90, counterparts(design, 2), {}).holdsGrid = true;
    enterFrom(scenario, 45, counterparts(design, 4, HullSize::Destroyer), {});
    advanceAndCall(scenario, design, pace);
    return scenario;
}

Scenario ambushFor(const Design& design, double pace)
{
    Scenario scenario = arenaFor(design);
    enterFrom(scenario, 170, counterparts(design, 3, HullSize::Cruiser),
              {.switches = {Switch::StrikeThrough, Switch::AttackDangerous}});
    enterFrom(scenario, 20, counterparts(design, 4, HullSize::Cruiser), {});
    enterFrom(scenario, -70, counterparts(design, 5, HullSize::Destroyer),
              {.switches = {Switch::Ram, Switch::StandAtAllCosts}, .secondWave = true});
    advanceAndCall(scenario, design, pace);
    return scenario;
}

Scenario carrierStrikeFor(const Design& design, double pace)
{
    Scenario scenario = arenaFor(design);
    const ShipSpec carrier = strikeCarrier();
    enterFrom(scenario, 70, counterparts(design, 4, HullSize::Destroyer), {});
    enterFrom(scenario, 110, std::vector(counterparts(design, 5).size(), carrier), usualPlan(carrier));
    advanceAndCall(scenario, design, pace);
    return scenario;
}

Scenario baseDefenceFor(const Design& design)
{
    Scenario scenario = arenaFor(design);
    // Between four cells, so that it sits on no one's station.
    addBase(scenario, {1.5 * design.spacing.column, 1.5 * design.spacing.row}, true);
    scenario.bases.back().spec.fighterWings = {{.count = 4}};
    AttackPlan plan{.switches = {Switch::Aggressive, Switch::AttackGround}};
    enterFrom(scenario, 70, counterparts(design, 2), plan);
    plan.secondWave = true;
    enterFrom(scenario, 0, counterparts(design, 3, HullSize::Cruiser), plan);
    for (const ShipSpec& ship : design.fleet) {
        if (!ship.flagship && !design.groupOf(ship.id))
            scenario.plans.push_back(
                {.ship = ship.id, .plan = {.switches = {Switch::Aggressive, Switch::GuardBase}}});
    }
    scenario.cues = {{15, CallTarget{0}}};
    return scenario;
}

} // namespace echelon
