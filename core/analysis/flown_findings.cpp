#include "core/analysis/findings.h"
#include "core/analysis/turn_findings.h"
#include "core/base/find.h"
#include "core/control/binding.h"
#include "core/sim/deployment.h"
#include "core/sim/manoeuvres.h"

#include <set>

namespace echelon {
namespace {

/// Up to so many, every switch between nine wings is flown, and a turn in each.
constexpr std::size_t mostShips = 60;
constexpr std::size_t mostShipDrills = mostShips * wingCount * (wingCount - 1);

Finding findingIn(const DrillResult& drill, const Problem& problem, int step)
{
    const auto [from, to] = drill.wings;
    return {.problem = problem,
            .fromWing = from != to ? std::optional(from) : std::nullopt,
            .wing = to,
            .moment = Moment{switchDrill(from, to), step}};
}

/// The tuner mends all switches at once, so they are one finding.
std::optional<Finding> switchHits(const SwitchTable& switches)
{
    const SwitchTotals totals = switches.totals();
    if (totals.hullHits == 0)
        return std::nullopt;
    const DrillResult& worst = *std::ranges::max_element(
        switches.drills, {}, [](const DrillResult& drill) { return drill.hullHits.size(); });
    Finding finding = findingIn(worst, problem::SwitchCollides{totals.hullHits, totals.nearMisses},
                                worst.hullHits.front().step);
    finding.cost = 2.0 * totals.hullHits / static_cast<double>(switches.drills.size());
    std::set<std::string_view> named;
    for (const Encounter& encounter : worst.hullHits) {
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
    fix::SetTightness loosen{drill.wings.to};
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
    std::span<const Finding> turns;
    std::vector<WingPair> unchanged;
    SwitchTable table;

    StillValid(const FlownFindings& earlier, const Design& deployed, RuleSet rules)
        : findings(earlier.findings)
        , turns(earlier.turns)
    {
        if (earlier.rules != rules)
            return;
        unchanged = unchangedDrills(earlier.deployed, deployed, rules);
        for (const WingPair wings : unchanged) {
            if (const DrillResult* drill = earlier.table.find(wings))
                table.drills.push_back(*drill);
        }
    }

    std::optional<Finding> turnFinding(WingIndex wing) const
    {
        const Finding* found = findBy(turns, &Finding::wing, wing);
        return found ? std::optional(*found) : std::nullopt;
    }

    /// Null unless the drill stands, and was its wing's worst before too.
    const Finding* unsettledFinding(WingPair wings) const
    {
        return findIf(findings, [&](const Finding& finding) {
            return finding.as<problem::NeverSettles>() && finding.fromWing == wings.from &&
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
        finding =
            findingIn(drill, problem::NeverSettles{drillSeconds}, stepsIn(drillSeconds - shownBeforeEnd));
        finding.ships = drill.unsettled;
        finding.cost = 0.1 * static_cast<double>(drill.unsettled.size());
        const Finding* before = known.unsettledFinding(drill.wings);
        finding.fix = before ? before->fix : loosening(design, drill, rules, workers.stop);
    });
    return findings;
}

std::vector<Finding> turnFindings(const Design& design, RuleSet rules, const Workers& workers,
                                  const StillValid& known)
{
    if (design.fleet.size() > mostShips)
        return {};
    const std::vector<WingIndex> wings = design.usedWings();
    std::vector<std::optional<Finding>> found(wings.size());
    workers.forEach(wings.size(), [&](std::size_t index) {
        const WingIndex wing = wings[index];
        found[index] = contains(known.unchanged, WingPair{wing, wing})
                           ? known.turnFinding(wing)
                           : turnFinding(design, wing, rules, workers.stop);
    });
    std::vector<Finding> findings;
    for (std::optional<Finding>& finding : found) {
        if (finding)
            findings.push_back(std::move(*finding));
    }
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

    std::vector<Finding> findings = unsettledFindings(deployed, *table, rules, workers, known);
    std::vector<Finding> turns = turnFindings(deployed, rules, workers, known);
    if (!turns.empty())
        findings.push_back(*std::ranges::max_element(turns, {}, &Finding::cost));
    std::erase_if(table->drills, [](const DrillResult& drill) { return drill.wings.from == drill.wings.to; });
    if (auto hits = switchHits(*table))
        findings.push_back(std::move(*hits));
    if (pairs.size() < wanted) {
        findings.push_back(
            {problem::SwitchesNotFlown{static_cast<int>(wanted - pairs.size()), static_cast<int>(wanted)}});
    }
    std::ranges::stable_sort(findings, comesBefore);
    if (workers.isStopped())
        return std::nullopt;
    return FlownFindings{std::move(findings), std::move(*table), std::move(turns), std::move(deployed),
                         rules};
}

} // namespace echelon
