#include "tests/support/designs.h"

#include "core/io/built_in.h"
#include "core/model/escort_edits.h"
#include "core/model/fleet_edits.h"
#include "core/model/wing_edits.h"
#include "core/planning/fill_shape.h"

#include <functional>

namespace echelon::test {

Design fleetOf(int frigates)
{
    Design design;
    design.fleet.push_back({.id = "flag", .size = HullSize::Cruiser, .flagship = true});
    for (int index = 0; index < frigates; ++index)
        design.fleet.push_back({.id = std::string(1, static_cast<char>('a' + index))});
    return design;
}

Slot named(Cell cell, const ShipId& ship, Tightness tightness)
{
    return {.cell = cell, .occupant = {.shipId = ship}, .tightness = tightness};
}

Slot anyOf(Cell cell, HullSize size)
{
    return {.cell = cell, .occupant = {.shipClass = size}};
}

Slot admiral(Cell cell, const ShipId& ship)
{
    return {.cell = cell, .occupant = {.shipId = ship}, .isAdmiral = true};
}

EscortSlot escort(const ShipId& ship, EscortRole role)
{
    return {.occupant = {.shipId = ship}, .role = role};
}

void editAtRandom(Design& design, std::mt19937& random)
{
    const auto below = [&](std::size_t count) { return static_cast<int>(random() % count); };
    const auto pick = [&](const auto& items) { return items[below(items.size())]; };
    const auto anyShip = [&] { return design.fleet.empty() ? ShipId() : pick(design.fleet).id; };
    const WingIndex index = pick(std::array{0, 0, 1, 8});
    Wing& wing = design.wings[index];
    const Cell cell{below(gridSize), below(gridSize)};
    const std::vector cells{wing.slots.empty() ? cell : pick(wing.slots).cell, cell};
    const Tightness tightness = pick(allOf<Tightness>());
    const int rows = below(3) - 1;
    const int cols = below(3) - 1;
    const ShipId ship = anyShip();
    const ShipId principal = design.escortGroups.empty() ? anyShip() : pick(design.escortGroups).principalId;

    const auto addHull = [&] { addShip(design, pick(builtInHulls())); };
    const auto joinGroup = [&] { addEscort(design, principal, ship, pick(allOf<EscortRole>())); };
    const std::vector<std::function<void()>> edits{
        addHull,
        addHull,
        addHull,
        joinGroup,
        joinGroup,
        joinGroup,
        [&] { removeShip(design, ship); },
        [&] { setFlagship(design, ship); },
        [&] { place(design, index, cell, {.shipId = ship}, tightness); },
        [&] { place(design, index, cell, {.shipClass = pick(allOf<HullSize>())}, tightness); },
        [&] { pasteSlots(design, index, std::vector(design.wings[0].slots)); },
        [&] { moveSlots(wing, cells, rows, cols); },
        [&] { shiftWing(wing, rows, cols); },
        [&] { transformWing(wing, static_cast<Symmetry>(below(4))); },
        [&] { clearCells(wing, cells); },
        [&] { setTightness(wing, cells, tightness); },
        [&] { setAdmiral(wing, cells.front(), true); },
        [&] { fillShape(design, index, pick(allOf<Shape>()), shipsForWings(design)); },
        [&] { addGroup(design, ship); },
        [&] { leaveGroup(design, ship); },
        [&] {
            design.spacing = {minSpacing + below(2000), minSpacing + below(2000)};
        },
    };
    pick(edits)();
}

Design randomDesign(unsigned seed, int edits)
{
    std::mt19937 random(seed);
    Design design;
    for (int count = 0; count < edits; ++count)
        editAtRandom(design, random);
    return design;
}

} // namespace echelon::test
