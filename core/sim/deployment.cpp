#include "core/sim/deployment.h"

#include "core/sim/enemy_fleet.h"
#include "core/world/bonuses.h"
#include "core/world/flight.h"

#include <unordered_set>

namespace echelon {
namespace {

/// The ships that hold no station in at least one wing.
std::vector<ShipIndex> spareShips(const World& world, const Controller& controller)
{
    const Binder& binder = controller.binder();
    const Design& design = binder.design();
    const auto fleetSize = static_cast<ShipIndex>(design.fleet.size());
    // Unused wings count too, since any key can be pressed.
    std::vector<int> stationsHeld(fleetSize);
    for (WingIndex wing = 0; wing < wingCount; ++wing) {
        for (const auto& [slot, ship] : binder.bindWing(world, wing)) {
            if (ship != noShip && !slot->isAdmiral)
                ++stationsHeld[ship];
        }
    }
    std::vector<bool> isEscort(fleetSize);
    for (const Escort& escort : controller.escorts())
        isEscort[escort.binding().ship] = true;

    std::vector<ShipIndex> ships;
    for (ShipIndex ship = 0; ship < fleetSize; ++ship) {
        if (design.fleet[ship].deployed && !isEscort[ship] && stationsHeld[ship] < wingCount)
            ships.push_back(ship);
    }
    // Those most often without a station get the places nearest the middle.
    std::ranges::stable_sort(ships, {}, [&](ShipIndex ship) {
        return ship == controller.commander() ? wingCount : stationsHeld[ship];
    });
    return ships;
}

double depthOfGrid(const Design& design)
{
    double depth = 0;
    for (const Wing& wing : design.wings) {
        for (const Slot& slot : wing.slots)
            depth = std::max(depth, -stationOffset(slot.cell, design.spacing).ahead);
    }
    return depth;
}

/// Far more than a battle holds. It keeps a roster of thousands from stalling the preview.
constexpr std::size_t mostSparesOfASize = 200;

/// Leaves out the ships that stay home, and the spare ships of a huge fleet.
Design withCandidatesOnly(const Design& design)
{
    std::unordered_set<std::string_view> named;
    std::size_t mostSpares = design.hasRoster ? mostSparesOfASize : 0;
    for (const Wing& wing : design.wings) {
        mostSpares = std::max(mostSpares, wing.slots.size());
        for (const Slot& slot : wing.slots)
            named.insert(slot.occupant.shipId);
    }
    for (const EscortGroup& group : design.escortGroups) {
        named.insert(group.principalId);
        for (const EscortSlot& slot : group.slots)
            named.insert(slot.occupant.shipId);
    }

    // Taken apart, so that a new field stops the build until it is known whether a run needs it.
    const auto& [spacing, activeWing, budget, hasRoster, fleet, wings, escortGroups, campaign, scenarios,
                 unknownKeys] = design;
    Design candidates{.spacing = spacing,
                      .activeWing = activeWing,
                      .budget = budget,
                      .wings = wings,
                      .escortGroups = escortGroups};
    EnumTable<HullSize, std::size_t> spares{};
    for (const ShipSpec& ship : design.fleet) {
        if (!ship.deployed)
            continue;
        if (ship.flagship || named.contains(ship.id) || spares[ship.size]++ < mostSpares)
            candidates.fleet.push_back(ship);
    }
    return candidates;
}

} // namespace

Design withDeployedShipsOnly(const Design& design, RuleSet ruleSet)
{
    Design reduced = withCandidatesOnly(design);
    reduced.hasRoster = design.hasRoster;
    if (design.hasRoster)
        return reduced;

    // With no roster, the ships that fly are those that have a part.
    const World world(reduced.fleet);
    const Binder binder(reduced, ruleSet);
    std::vector<bool> hasPart(reduced.fleet.size());
    const auto mark = [&](ShipIndex ship) {
        if (ship != noShip)
            hasPart[ship] = true;
    };
    for (WingIndex wing = 0; wing < wingCount; ++wing) {
        for (const SlotBinding& binding : binder.bindWing(world, wing))
            mark(binding.ship);
    }
    for (const EscortGroup& group : reduced.escortGroups)
        mark(binder.indexOf(group.principalId));
    for (const EscortBinding& binding : binder.bindEscorts(world))
        mark(binding.ship);

    std::vector<ShipSpec> deployed;
    std::ranges::copy_if(reduced.fleet, std::back_inserter(deployed), [&](const ShipSpec& ship) {
        return ship.flagship || hasPart[binder.indexOf(ship.id)];
    });
    reduced.fleet = std::move(deployed);
    return reduced;
}

std::vector<Offset> spareShipOffsets(const World& world, const Controller& controller)
{
    constexpr double clearance = 100; // su

    // How far a ship and its escorts extend from its centre.
    double extent = 0;
    for (const Ship& ship : std::span(world.ships).first(controller.binder().design().fleet.size()))
        extent = std::max(extent, ship.spec->deployed ? ship.radius : 0);
    for (const Escort& escort : controller.escorts()) {
        const EscortBinding& binding = escort.binding();
        extent = std::max(extent, distance(escort.station(world), world[binding.principal].position) +
                                      world[binding.ship].radius);
    }

    const std::vector<ShipIndex> ships = spareShips(world, controller);
    const double pitch = 2 * extent + clearance;
    const double front = depthOfGrid(controller.binder().design()) + pitch;
    const int perRow = std::max(3, static_cast<int>(std::sqrt(ships.size())) | 1);
    std::vector<Offset> spareOffsets(controller.binder().design().fleet.size());
    for (int place = 0; place < std::ssize(ships); ++place) {
        const int row = place / perRow;
        const int inRow = place % perRow;
        const int fromMiddle = inRow % 2 == 0 ? -inRow / 2 : (inRow + 1) / 2;
        spareOffsets[ships[place]] = {-front - row * pitch, fromMiddle * pitch};
    }
    return spareOffsets;
}

void placeAtStart(World& world, const Controller& controller, std::span<const Offset> spareOffsets)
{
    for (ShipIndex index = 0; index < world.size(); ++index) {
        Ship& ship = world[index];
        startBoosted(ship);
        if (index < std::ssize(spareOffsets) && index != controller.commander())
            ship.position = fromOffset(spareOffsets[index], ship.heading);
    }
    for (const auto& [slot, ship] : controller.bindings()) {
        if (ship != noShip && ship != controller.commander()) {
            world[ship].position = world[controller.commander()].pointAt(
                stationOffset(slot->cell, controller.binder().design().spacing));
        }
    }
    for (const Escort& escort : controller.escorts())
        world[escort.binding().ship].position = escort.station(world);
    world.noteMovement();
    updateBonuses(world.ships);
}

void placeInRanks(World& world, std::span<const ShipSpec> fleet)
{
    for (auto ship = world.ships.begin(); const Offset offset : startingRanks(fleet)) {
        ship->position = fromOffset(offset, ship->heading);
        ++ship;
    }
    world.noteMovement();
    updateBonuses(world.ships);
}

void scatterSlotShips(World& world, const Controller& controller, Random random)
{
    constexpr int mostTries = 20;

    // By ship, so that a ship is moved alike whichever cell it has.
    std::vector<Random> draws;
    draws.reserve(world.ships.size());
    while (draws.size() < world.ships.size())
        draws.push_back(random.fork());
    for (const SlotShip& slotShip : controller.slotShips()) {
        Ship& ship = world[slotShip.ship];
        Random& draw = draws[slotShip.ship];
        const auto isInTheWay = [&](const Ship& other) { return &other != &ship && overlap(ship, other); };
        const Vec2 station = ship.position;
        for (int tries = 0; tries < mostTries; ++tries) {
            const Vec2 direction = unitAt(draw.between(0, 360));
            ship.position += direction * (slotShip.keeper.style().leash.outer * std::sqrt(draw.next()));
            if (std::ranges::none_of(world.ships, isInTheWay))
                break;
            ship.position = station;
        }
    }
    world.noteMovement();
}

World worldAtRest(const Design& design, RuleSet ruleSet, WingIndex wing)
{
    World world(design.fleet);
    const Controller controller(design, ruleSet, world, wing);
    placeAtStart(world, controller, spareShipOffsets(world, controller));
    return world;
}

} // namespace echelon
