#include "tests/battle/large_battle.h"

#include "core/model/scenario_edits.h"

namespace echelon::test {
namespace {

constexpr int shipsPerSide = 30;

/// One in three is a carrier of 15 fighters, which never need to leave the fight to re-arm.
ShipSpec lineShip(int index)
{
    ShipSpec ship{.size = static_cast<HullSize>(index % 4),
                  .weapons = {{.range = 800},
                              {.range = 700},
                              {.type = WeaponType::Missile, .range = 1500},
                              {.range = 400, .pointDefence = true}}};
    if (index % 3 == 2) {
        ship.fighterWings.assign(5, {.count = 3, .missiles = 0});
        ship.fighterWings.front().missiles = maxAmmo;
    }
    return ship;
}

/// The first thirty fly the grid. Later ones are principals with five escorts each, as a wing holds only 49.
void addFleet(Design& design, int count)
{
    constexpr int groupSize = 6;
    constexpr int firstCell = 7;

    for (int index = 0; index < count; ++index) {
        ShipSpec& ship = design.fleet.emplace_back(lineShip(index));
        ship.id = 'f' + std::to_string(index);
        const Occupant occupant{.shipId = ship.id};
        if (index < shipsPerSide) {
            const Cell cell = allCells[firstCell + index];
            ship.flagship = cell == centreCell;
            design.wings[0].slots.push_back(
                {.cell = cell, .occupant = occupant, .tightness = static_cast<Tightness>(index % 3)});
        } else if (index % groupSize == 0) {
            design.escortGroups.push_back({.principalId = ship.id});
        } else {
            design.escortGroups.back().slots.push_back(
                {.occupant = occupant, .role = static_cast<EscortRole>(index % 3)});
        }
    }
}

} // namespace

Design largeBattle(int scale)
{
    Design design{.spacing = {900, 900}};
    addFleet(design, shipsPerSide * scale);

    Scenario scenario{
        .name = "large", .seconds = 600, .settings = {.zoneRadius = 9000.0 * scale, .hullDamage = 0}};
    std::vector<ShipSpec> hulls(shipsPerSide);
    for (int index = 0; index < shipsPerSide; ++index)
        hulls[index] = lineShip(index);
    addHostileGroup(scenario, {0, 4000}, hulls);
    // The other groups start among the escort groups, which wait in rows astern of the grid.
    for (int group = 1; group < scale; ++group)
        addHostileGroup(scenario, {(group % 3 - 1) * 5500.0, -6500 - 5500 * std::floor((group - 1) / 3.0)},
                        hulls);
    design.scenarios.push_back(std::move(scenario));
    return design;
}

} // namespace echelon::test
