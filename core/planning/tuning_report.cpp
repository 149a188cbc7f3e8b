#include "core/planning/tuning_report.h"

#include "core/base/find.h"

namespace echelon {

std::vector<SlotChange> slotChanges(const Design& given, const Design& tuned)
{
    std::vector<SlotChange> changes;
    for (WingIndex wing = 0; wing < wingCount; ++wing) {
        // Class slots keep their order, so the first that is left with the same occupant is the same slot.
        std::vector<Slot> left = tuned.wings[wing].slots;
        for (const Slot& slot : given.wings[wing].slots) {
            const auto now = std::ranges::find(left, slot.occupant, &Slot::occupant);
            const Cell to = now->cell;
            left.erase(now);
            SlotChange* opposite = findIf(changes, [&](const SlotChange& other) {
                return other.wing == wing && other.from == to && other.to == slot.cell;
            });
            if (opposite)
                opposite->tradesWith = slot.occupant;
            else if (to != slot.cell)
                changes.push_back({wing, slot.occupant, slot.cell, to});
        }
    }
    return changes;
}

bool gainsLittle(const Tuning& tuning)
{
    const SwitchTotals before = tuning.before.totals();
    const SwitchTotals after = tuning.after.totals();
    return before.hullHits > 0 ? 4 * after.hullHits > 3 * before.hullHits
                               : after.meanSeconds >= 0.9 * before.meanSeconds;
}

std::optional<Crossing> worstCrossing(const SwitchTable& table)
{
    std::vector<Crossing> crossings;
    for (const DrillResult& drill : table.drills) {
        for (const Encounter& hit : drill.hullHits) {
            Crossing* known = findIf(crossings, [&](const Crossing& crossing) {
                return crossing.first == hit.first && crossing.second == hit.second;
            });
            (known ? *known : crossings.emplace_back(Crossing{hit.first, hit.second}))
                .switches.push_back(drill.wings);
        }
    }
    if (crossings.empty())
        return std::nullopt;
    return std::ranges::max(crossings, {}, [](const Crossing& crossing) { return crossing.switches.size(); });
}

} // namespace echelon
