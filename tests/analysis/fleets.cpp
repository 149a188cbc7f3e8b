#include "tests/analysis/fleets.h"

#include "core/io/design_file.h"
#include "core/world/random.h"
#include "tests/support/designs.h"
#include "tests/support/scratch.h"

namespace echelon::test {

Design referenceFleet(const char* name)
{
    return loadDesign(dataPath(("designs/" + std::string(name) + ".formation.json").c_str())).design;
}

Design headOn()
{
    Design design = fleetOf(2);
    design.spacing = {1000, 1000};
    design.wings[0].slots = {named({1, 1}, "a"), named({1, 5}, "b")};
    design.wings[1].slots = {named({1, 1}, "b"), named({1, 5}, "a")};
    return design;
}

Design scatteredFleet(unsigned seed, int ships, int wings)
{
    constexpr std::array sizes{HullSize::Frigate, HullSize::Destroyer, HullSize::Frigate, HullSize::Cruiser};

    Random random(seed);
    Design design = fleetOf(ships + 1);
    design.spacing = {802, 903};
    design.escortGroups = {{"flag", {escort(design.fleet.back().id)}}};
    for (int index = 1; index <= ships; ++index) {
        ShipSpec& ship = design.fleet[index];
        ship = {.id = ship.id, .size = sizes[index % sizes.size()]};
        ship.figures.maxSpeed += static_cast<double>(random.below(30));
        for (Wing& wing : std::span(design.wings).first(wings)) {
            Cell cell = centreCell;
            while (cell == centreCell || wing.slotAt(cell))
                cell = allCells[random.below(allCells.size())];
            wing.slots.push_back(random.below(4) == 0 ? anyOf(cell, ship.size) : named(cell, ship.id));
            wing.slots.back().tightness = allOf<Tightness>()[random.below(3)];
            wing.sortSlots();
        }
    }
    return design;
}

} // namespace echelon::test
