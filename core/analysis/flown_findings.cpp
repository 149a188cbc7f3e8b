#include "core/analysis/findings.h"
#include "core/base/find.h"
#include "core/control/binding.h"
#include "core/sim/deployment.h"
#include "core/sim/manoeuvres.h"

#include <set>

namespace echelon {
namespace {

/// Enough for every switch between nine wings of 60 ships.
constexpr std::size_t mostShipDrills = std::size_t{wingCount} * (wingCount - 1) * 60;

Finding findingIn(const DrillResult& drill, FindingKind kind, int step)
{
    const auto [from, to] = drill.wings;
    return {.kind = kind,
            .fromWing = from != to ? std::optional(from) : std::nullopt,
            .wing = to,
            .moment = Moment{switchDrill(from, to), step}};
}

Finding collisionsIn(const DrillResult& drill)
{
    Finding finding = findingIn(drill, FindingKind::SwitchCollides, drill.collisions.front().step);
    finding.amount = static_cast<double>(drill.collisions.size());
    std::set<std::string_view> named;
    for (const Encounter& encounter : drill.collisions) {
        for (const ShipId* ship : {&encounter.first, &encounter.second}) {
            if (named.insert(*ship).second)
                finding.ships.push_back(*ship);
        }
    }
    return finding;
}

/// Offered only if another drill shows that it works.
std::optional<Fix> loosening(Design design, const DrillResult& drill, RuleSet rules,
                             const std::stop_token& stop)
{
    fix::Loosen loosen{drill.wings.to};
    for (const Slot& slot : design.wings[loosen.wing].slots) {
        if (slot.tightness != Tightness::Defend && contains(drill.unsettled, slot.occupant.shipId))
            loosen.cells.push_back(slot.cell);
    }
    if (loosen.cells.empty())
        return std::nullopt;
    applyFix(design, loosen);
    const bool settles = flyDrill(design, drill.wings, rules, stop).unsettled.empty();
    return settles ? std::optional<Fix>(loosen) : std::nullopt;
}

/// The findings from before an edit, and those of their drills that it has left as they were.
struct StillValid {
    std::span<const Finding> findings;
    SwitchTable table;

    StillValid(const FlownFindings& earlier, const Design& deployed, RuleSet rules)
        : findings(earlier.findings)
    {
        if (earlier.rules != rules)
            return;
        for (const WingPair wings : unchangedDrills(earlier.deployed, deployed, rules)) {
            if (const DrillResult* drill = earlier.table.find(wings))
                table.drills.push_back(*drill);
        }
    }

    /// Null unless the drill stands, and was its wing's worst before too.
    const Finding* unsettledFinding(WingPair wings) const
    {
        return findIf(findings, [&](const Finding& finding) {
            return finding.kind == FindingKind::NeverSettles && finding.fromWing == wings.from &&
                   finding.wing == wings.to && table.find(wings);
        });
    }
};

/// One finding for each wing, from the switch to it that leaves the most ships unsettled.
std::vector<Finding> unsettledFindings(const Design& design, const SwitchTable& table, RuleSet rules,
                                       const Workers& workers, const StillValid& known)
{
    constexpr double shownBeforeEnd = 20; // s

    std::array<const DrillResult*, wingCount> worstByWing{};
    for (const DrillResult& drill : table.drills) {
        const DrillResult*& worst = worstByWing[drill.wings.to];
        if (drill.unsettled.size() > (worst ? worst->unsettled.size() : 0))
            worst = &drill;
    }
    std::vector drills(worstByWing.begin(), worstByWing.end());
    std::erase(drills, nullptr);

    std::vector<Finding> findings(drills.size());
    workers.forEach(drills.size(), [&](std::size_t index) {
        const DrillResult& drill = *drills[index];
        Finding& finding = findings[index];
        finding = findingIn(drill, FindingKind::NeverSettles, stepsIn(drillSeconds - shownBeforeEnd));
        finding.ships = drill.unsettled;
        finding.amount = drillSeconds;
        const Finding* before = known.unsettledFinding(drill.wings);
        finding.fix = before ? before->fix : loosening(design, drill, rules, workers.stop);
    });
    return findings;
}

/// A design with one wing or none has no switch, so it just holds its stations.
std::vector<WingPair> drillsToFly(const Design& design, RuleSet rules)
{
    std::vector<WingPair> pairs = wingPairs(design);
    if (pairs.empty()) {
        const std::vector<WingIndex> used = design.usedWings();
        const WingIndex only = used.empty() ? design.activeWing : used.front();
        pairs.push_back({only, only});
    }
    const World world(design.fleet);
    const Binder binder(design, rules);
    std::erase_if(pairs, [&](WingPair wings) { return binder.commander(world, wings.from) == noShip; });
    return pairs;
}

} // namespace

std::optional<FlownFindings> flownFindings(const Design& design, RuleSet rules, const Workers& workers,
                                           const FlownFindings& earlier)
{
    if (hasErrors(checkRules(design)))
        return FlownFindings();
    Design deployed = withDeployedShipsOnly(design, rules);
    std::vector<WingPair> pairs = drillsToFly(deployed, rules);
    const std::size_t wanted = pairs.size();
    pairs.resize(std::min(wanted, mostShipDrills / std::max<std::size_t>(1, deployed.fleet.size())));
    const StillValid known(earlier, deployed, rules);
    std::optional<SwitchTable> table = measureSwitches(deployed, pairs, rules, workers, known.table);
    if (!table)
        return std::nullopt;

    std::vector<Finding> findings;
    const auto isSwitch = [](const DrillResult& drill) { return drill.wings.from != drill.wings.to; };
    for (const DrillResult& drill : table->drills) {
        if (isSwitch(drill) && !drill.collisions.empty())
            findings.push_back(collisionsIn(drill));
    }
    std::ranges::move(unsettledFindings(deployed, *table, rules, workers, known),
                      std::back_inserter(findings));
    if (pairs.size() < wanted) {
        findings.push_back({.kind = FindingKind::SwitchesNotFlown,
                            .amount = static_cast<double>(wanted - pairs.size()),
                            .limit = static_cast<double>(wanted)});
    }
    std::erase_if(table->drills, std::not_fn(isSwitch));
    if (workers.isStopped())
        return std::nullopt;
    return FlownFindings{std::move(findings), std::move(*table), std::move(deployed), rules};
}

} // namespace echelon
