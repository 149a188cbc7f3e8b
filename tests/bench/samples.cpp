#include "tests/bench/samples.h"

#include "core/io/built_in.h"
#include "core/io/design_file.h"
#include "core/model/escort_edits.h"
#include "core/model/fleet_edits.h"
#include "core/model/roster.h"
#include "core/planning/suggest.h"
#include "core/world/random.h"
#include "tests/battle/large_battle.h"
#include "tests/battle/real_fleets.h"
#include "tests/support/designs.h"
#include "tests/support/scratch.h"

namespace echelon::test {
namespace {

Design nineFullWings()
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
    return design;
}

Design filledToTheLimit(Design design)
{
    for (std::size_t index = design.fleet.size(); index < maxShips; ++index)
        design.fleet.emplace_back(builtInHulls()[index % builtInHulls().size()]).id =
            "spare-" + std::to_string(index);
    return design;
}

Design suggestedFleetOf(std::size_t count)
{
    Design design{.budget = maxBudget, .hasRoster = true};
    for (std::uint64_t seed = 1; design.fleet.size() < count; ++seed) {
        for (const ShipSpec& ship : realFactionFleet("luddic_church", 80, seed)) {
            if (design.fleet.size() < count)
                addShip(design, ship);
        }
    }
    setFlagship(design, design.fleet.front().id);
    return suggest(design).value_or(Suggestion{.design = design}).design;
}

} // namespace

Sample usualSample()
{
    static const Design design = loadDesign(dataPath("designs/armada.formation.json")).design;
    return {"30 ships", design};
}

Sample largeSample()
{
    static const Design design = nineFullWings();
    return {"nine full wings", design};
}

Sample largestSample()
{
    static const Design design = filledToTheLimit(nineFullWings());
    return {"5,000 ships", design};
}

Sample battleSample()
{
    static const Design design = largeBattle();
    return {"large battle", design};
}

std::vector<Sample> withRealFleets(std::vector<Sample> samples)
{
    if (!hasRealGame())
        return samples;
    static const std::array fleets{suggestedFleetOf(5), suggestedFleetOf(15), suggestedFleetOf(30),
                                   suggestedFleetOf(300)};
    for (const Design& design : fleets)
        samples.push_back({std::to_string(design.fleet.size()) + " real ships", design});
    return samples;
}

} // namespace echelon::test
