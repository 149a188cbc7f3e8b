#include "core/analysis/drill.h"

#include "core/sim/deployment.h"
#include "core/sim/manoeuvres.h"
#include "core/sim/ship_status.h"

#include <set>

namespace echelon {
namespace {

bool isStill(const Simulation& simulation)
{
    const auto rests = [](const Ship& ship) { return ship.velocity == Vec2() && ship.spin == 0; };
    return std::ranges::all_of(simulation.world().ships, rests) &&
           std::ranges::none_of(simulation.controller().slotShips(), &SlotShip::isWaiting);
}

std::vector<Encounter> firstEncounters(const std::vector<Collision>& collisions, const World& world)
{
    std::vector<Encounter> encounters;
    std::set<ShipPair> seen;
    for (const auto& [step, ships, position] : collisions) {
        if (seen.insert(ships).second)
            encounters.push_back({step, world[ships.first].spec->id, world[ships.second].spec->id});
    }
    return encounters;
}

std::vector<ShipId> unsettledShips(const Simulation& simulation, const std::vector<bool>& movedLately)
{
    std::vector<ShipId> ships;
    const std::vector<ShipStatus> statuses = shipStatuses(simulation);
    for (std::size_t index = 0; index < statuses.size(); ++index) {
        const ShipStatus& status = statuses[index];
        const Ship& ship = simulation.world().ships[index];
        if (status.station &&
            (movedLately[index] || distance(*status.station, ship.position) > status.leash().outer))
            ships.push_back(ship.spec->id);
    }
    return ships;
}

} // namespace

DrillResult flyDrill(const Design& design, WingPair wings, RuleSet rules, const std::stop_token& stop,
                     std::uint64_t scatterSeed)
{
    // With no enemies and no waits, orders depend on nothing but the ships' states and the pilots'
    // own choices, which they make again within a second. A fleet that is still for longer stays so.
    constexpr int finalStillness = 2 * stepsPerSecond;
    // A ship that shuttles about its station is at rest now and then.
    constexpr int closingSteps = 10 * stepsPerSecond;

    const int lastStep = stepsIn(drillSeconds);
    Simulation simulation(design, switchDrill(wings.from, wings.to),
                          {.rules = rules, .scatterSeed = scatterSeed});
    const World& world = simulation.world();
    RunLog log;
    std::vector<bool> movedLately(world.size());
    int stillSteps = 0;
    while (simulation.step() < lastStep && stillSteps < finalStillness && !stop.stop_requested()) {
        simulation.advance(&log);
        stillSteps = isStill(simulation) ? stillSteps + 1 : 0;
        for (ShipIndex ship = 0; simulation.step() > lastStep - closingSteps && ship < world.size(); ++ship)
            movedLately[ship] = movedLately[ship] || world[ship].velocity != Vec2();
    }

    // Without a commander the key does nothing, which must not pass for forming at once.
    const bool isLed = simulation.controller().commander() != noShip;
    return {.wings = wings,
            .collisions = firstEncounters(log.collisions, world),
            .hullHits = firstEncounters(log.hullHits, world),
            .nearMisses = static_cast<int>(log.nearMisses().size()),
            .formedSeconds = isLed ? log.formedSeconds() : std::nullopt,
            .unsettled = unsettledShips(simulation, movedLately),
            .shipSteps = std::int64_t{simulation.step()} * world.size()};
}

std::vector<WingPair> unchangedDrills(const Design& before, const Design& after, RuleSet rules)
{
    // Taken apart, so that a new field stops the build until it is known whether a drill reads it.
    const auto& [spacing, activeWing, budget, hasRoster, fleet, oldWings, escortGroups, campaign, scenarios,
                 unknownKeys] = before;
    if (spacing != after.spacing || hasRoster != after.hasRoster || fleet != after.fleet ||
        escortGroups != after.escortGroups)
        return {};
    std::vector<WingIndex> wings = after.usedWings();
    std::erase_if(wings, [&](WingIndex wing) { return before.wings[wing].slots != after.wings[wing].slots; });

    std::vector<WingPair> pairs;
    for (const WingIndex from : wings) {
        // The other wings decide where the reserve waits.
        if (!std::ranges::equal(worldAtRest(before, rules, from).ships, worldAtRest(after, rules, from).ships,
                                {}, &Ship::position, &Ship::position))
            continue;
        for (const WingIndex to : wings)
            pairs.push_back({from, to});
    }
    return pairs;
}

std::vector<WingPair> wingPairs(const Design& design)
{
    std::vector<WingPair> pairs;
    const std::vector<WingIndex> wings = design.usedWings();
    for (const WingIndex from : wings) {
        for (const WingIndex to : wings) {
            if (from != to)
                pairs.push_back({from, to});
        }
    }
    return pairs;
}

std::optional<WingIndex> leaderlessWing(const Design& design, RuleSet rules)
{
    const World world(design.fleet);
    const Binder binder(design, rules);
    for (const WingIndex wing : design.usedWings()) {
        if (binder.commander(world, wing) == noShip)
            return wing;
    }
    return std::nullopt;
}

} // namespace echelon
