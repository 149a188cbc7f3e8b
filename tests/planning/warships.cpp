#include "tests/planning/warships.h"

#include "core/planning/shape_places.h"
#include "core/world/random.h"

namespace echelon::test {

ShipSpec warship(const ShipId& id, HullSize size, CombatRole role)
{
    const Weapon weapon =
        staysBack(role) ? Weapon{.type = WeaponType::Missile, .range = 2500} : Weapon{.range = 1000};
    return {.id = id, .size = size, .weapons = {weapon}, .chosenRole = role};
}

Design battleFleet()
{
    Design design{.fleet = {warship("flag", HullSize::Capital, CombatRole::Line),
                            warship("f1", HullSize::Frigate, CombatRole::Flanker),
                            warship("f2", HullSize::Frigate, CombatRole::Flanker),
                            warship("c1", HullSize::Cruiser, CombatRole::Carrier),
                            warship("c2", HullSize::Cruiser, CombatRole::Carrier),
                            warship("m1", HullSize::Destroyer, CombatRole::MissileSupport),
                            warship("l1", HullSize::Cruiser, CombatRole::Line),
                            warship("l2", HullSize::Cruiser, CombatRole::Line),
                            warship("h1", HullSize::Cruiser, CombatRole::Line),
                            warship("h2", HullSize::Cruiser, CombatRole::Line),
                            warship("tanker", HullSize::Capital, CombatRole::Civilian),
                            warship("x", HullSize::Capital, CombatRole::Line)}};
    design.ship("flag")->flagship = true;
    design.ship("flag")->dp = 65;
    design.ship("h1")->defences.armour = design.ship("h2")->defences.armour = 1500;
    design.ship("tanker")->deployed = design.ship("x")->deployed = false;
    design.ship("x")->mothballed = true;
    return design;
}

Design mixedFleet(unsigned seed, int ships)
{
    constexpr std::array roles{CombatRole::Line,          CombatRole::Line,    CombatRole::Line,
                               CombatRole::Flanker,       CombatRole::Carrier, CombatRole::Phase,
                               CombatRole::MissileSupport};

    Random random(seed);
    Design design{.budget = 10'000};
    for (int index = 0; index <= ships; ++index) {
        const HullSize size = allOf<HullSize>()[random.below(4)];
        design.fleet.push_back(warship("s" + std::to_string(index), size, roles[random.below(roles.size())]));
    }
    design.fleet.front().flagship = true;
    return design;
}

std::string pictureOf(const Wing& wing)
{
    std::string rows = "....... ....... ....... ....... ....... ....... .......";
    for (const Slot& slot : wing.slots)
        rows[slot.cell.row * (gridSize + 1) + slot.cell.col] =
            slot.occupant.isNamed() ? slot.occupant.shipId[0] : '?';
    return rows;
}

bool isSymmetrical(const Wing& wing)
{
    return std::ranges::all_of(wing.slots,
                               [&](const Slot& slot) { return wing.slotAt(mirrored(slot.cell)); });
}

} // namespace echelon::test
