#include "core/analysis/switch_table.h"

#include "core/base/find.h"
#include "core/sim/manoeuvres.h"

namespace echelon {

bool SwitchTotals::isNoWorseThan(const SwitchTotals& other) const
{
    return hullHits <= other.hullHits && meanSeconds <= other.meanSeconds && neverFormed <= other.neverFormed;
}

const DrillResult* SwitchTable::find(WingPair wings) const
{
    return findBy(drills, &DrillResult::wings, wings);
}

SwitchTotals SwitchTable::totals() const
{
    SwitchTotals totals;
    for (const DrillResult& drill : drills) {
        totals.collisions += static_cast<int>(drill.collisions.size());
        totals.hullHits += static_cast<int>(drill.hullHits.size());
        totals.nearMisses += drill.nearMisses;
        totals.meanSeconds += drill.formedSeconds.value_or(drillSeconds) / static_cast<double>(drills.size());
        totals.neverFormed += drill.formedSeconds ? 0 : 1;
    }
    return totals;
}

std::optional<SwitchTable> measureSwitches(const Design& design, RuleSet rules, const Workers& workers)
{
    return measureSwitches(design, wingPairs(design), rules, workers);
}

std::optional<SwitchTable> measureSwitches(const Design& design, std::span<const WingPair> pairs,
                                           RuleSet rules, const Workers& workers, const SwitchTable& known)
{
    SwitchTable table{std::vector<DrillResult>(pairs.size())};
    workers.forEach(pairs.size(), [&](std::size_t index) {
        const DrillResult* drill = known.find(pairs[index]);
        table.drills[index] = drill ? *drill : flyDrill(design, pairs[index], rules, workers.stop);
    });
    return workers.isStopped() ? std::nullopt : std::optional(std::move(table));
}

} // namespace echelon
