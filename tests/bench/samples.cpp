#include "tests/bench/samples.h"

#include "core/io/built_in.h"
#include "core/io/design_file.h"
#include "core/model/escort_edits.h"
#include "core/model/fleet_edits.h"
#include "core/world/random.h"
#include "tests/battle/large_battle.h"
#include "tests/support/designs.h"
#include "tests/support/scratch.h"

namespace echelon::test {

Sample usualSample()
{
    return {"30 ships", loadDesign(dataPath("designs/armada.formation.json")).design};
}

Sample largeSample()
{
    constexpr int fleetSize = 300;
    constexpr int groups = 10;
    constexpr int escortsPerGroup = 4;

    Random random(7);
    Design design;
    for (int count = 0; count < fleetSize; ++count)
        addShip(design, builtInHulls()[random.below(builtInHulls().size())]);
    setFlagship(design, design.fleet.front().id);

    std::vector<Cell> cells(allCells.begin(), allCells.end());
    std::erase(cells, centreCell);
    for (Wing& wing : design.wings) {
        for (std::size_t place = 0; place < cells.size(); ++place) {
            std::swap(cells[place], cells[place + random.below(cells.size() - place)]);
            wing.slots.push_back(
                named(cells[place], design.fleet[1 + place].id, allOf<Tightness>()[random.below(3)]));
        }
        wing.sortSlots();
    }
    auto escort = design.fleet.rbegin();
    for (int group = 0; group < groups; ++group) {
        const ShipId principal = design.fleet[group].id;
        addGroup(design, principal);
        for (int rank = 0; rank < escortsPerGroup; ++rank)
            addEscort(design, principal, (escort++)->id, allOf<EscortRole>()[rank]);
    }
    return {"nine full wings", design};
}

Sample largestSample()
{
    Design design = largeSample().design;
    for (std::size_t index = design.fleet.size(); index < maxShips; ++index)
        design.fleet.emplace_back(builtInHulls()[index % builtInHulls().size()]).id =
            "spare-" + std::to_string(index);
    return {"5,000 ships", design};
}

Sample battleSample()
{
    return {"large battle", largeBattle()};
}

} // namespace echelon::test
