#include "core/analysis/trial.h"

#include <mutex>
#include <numeric>

namespace echelon {
namespace {

/// Student's t for a 95% interval. Past the table, an expansion in 1 / `freedom` is within 0.3%.
double studentT(std::size_t freedom)
{
    constexpr std::array table{12.706, 4.303, 3.182, 2.776, 2.571, 2.447};
    constexpr double normal = 1.95996;

    if (freedom <= table.size())
        return table[freedom - 1];
    const auto count = static_cast<double>(freedom);
    return normal + 2.3723 / count + 2.8225 / squared(count);
}

Average averageOver(const std::vector<TrialRun>& runs, std::optional<AttackFrom> approach, auto figureOf)
{
    std::vector<double> values;
    for (const TrialRun& run : runs) {
        if (!approach || run.engagement.approach == approach)
            values.push_back(figureOf(run.report));
    }
    return averageOf(values);
}

const TrialRun& runOfRank(const std::vector<TrialRun>& runs, std::size_t rank)
{
    std::vector<std::size_t> order(runs.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](std::size_t run) { return runs[run].report.margin(); });
    return runs[order[rank]];
}

/// Runs of one number met the same enemy from the same side, so their differences vary less than they do.
Average leadOver(const TrialResult& first, const TrialResult& second)
{
    std::vector<double> leads;
    leads.reserve(first.runs.size());
    for (std::size_t run = 0; run < first.runs.size(); ++run)
        leads.push_back(first.runs[run].report.margin() - second.runs[run].report.margin());
    return averageOf(leads);
}

TrialReplay startOf(const Design& design, const TrialSetup& setup, const Engagement& engagement)
{
    return {
        battleAgainst(design, setup.enemies, engagement),
        {.rules = engagement.rules, .seed = engagement.seed, .hasFormation = engagement.wing.has_value()}};
}

BattleReport fightOut(const Design& design, const TrialReplay& start, const Workers& workers)
{
    Simulation simulation(design, start.scenario, start.options);
    const int lastStep = stepsToFly(start.scenario);
    do {
        for (int step = 0; step < stepsPerSecond; ++step)
            simulation.advance();
    } while (simulation.step() < lastStep && !isDecided(simulation.world()) && !workers.isStopped());
    return reportOf(simulation);
}

} // namespace

bool isDecided(const World& world)
{
    const auto isLeft = [&](Side side) {
        return std::ranges::any_of(world.ships,
                                   [side](const Ship& ship) { return ship.side == side && ship.isAlive(); });
    };
    return !isLeft(Side::Friendly) || !isLeft(Side::Hostile);
}

std::vector<TrialEntry> usualTrialEntries(const Design& design)
{
    const std::vector<WingIndex> wings = design.usedWings();
    std::vector<TrialEntry> entries(wings.begin(), wings.end());
    entries.emplace_back();
    return entries;
}

Average averageOf(std::span<const double> values)
{
    if (values.empty())
        return {};
    const auto count = static_cast<double>(values.size());
    const double mean = std::accumulate(values.begin(), values.end(), 0.0) / count;
    if (values.size() == 1)
        return {.mean = mean};
    double squares = 0;
    for (const double value : values)
        squares += squared(value - mean);
    return {mean, studentT(values.size() - 1) * std::sqrt(squares / (count - 1) / count)};
}

Average TrialResult::average(BattleMeasure measure, std::optional<AttackFrom> approach) const
{
    return averageOver(runs, approach,
                       [measure](const BattleReport& report) { return report.figures[measure]; });
}

Average TrialResult::margin(std::optional<AttackFrom> approach) const
{
    return averageOver(runs, approach, std::mem_fn(&BattleReport::margin));
}

int TrialResult::wins() const
{
    return static_cast<int>(
        std::ranges::count_if(runs, [](const TrialRun& run) { return run.report.margin() > 0; }));
}

const TrialRun& TrialResult::typicalRun() const
{
    return runOfRank(runs, (runs.size() - 1) / 2);
}

const TrialRun& TrialResult::worstRun() const
{
    return runOfRank(runs, 0);
}

Verdict Trial::verdict() const
{
    std::vector<std::size_t> order(results.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(),
                             [&](std::size_t entry) { return results[entry].margin().mean; });

    Verdict verdict{.best = order.front()};
    for (const std::size_t other : std::span(order).subspan(1)) {
        const Average lead = leadOver(results[verdict.best], results[other]);
        if (!lead.plusMinus || lead.mean <= *lead.plusMinus) {
            verdict.tied.push_back(other);
        } else if (!verdict.beaten) {
            verdict.beaten = other;
            verdict.lead = lead;
        }
    }
    return verdict;
}

std::optional<Trial> runTrial(const Design& design, const TrialSetup& setup, const Workers& workers,
                              const std::function<void(double)>& progress)
{
    const auto runs = static_cast<std::size_t>(std::clamp(setup.runs, 1, maxTrialRuns));
    Trial trial;
    for (const TrialEntry entry : setup.entries) {
        TrialResult& result = trial.results.emplace_back(TrialResult{.entry = entry});
        Random seeds(setup.seed);
        for (std::size_t run = 0; run < runs; ++run) {
            // Never 0, and short enough to type.
            const std::uint64_t seed = 1 + seeds.below(999'999'999);
            result.runs.push_back(
                {{entry, setup.approaches[run % setup.approaches.size()], setup.rules, seed}});
        }
    }

    const std::size_t total = runs * trial.results.size();
    std::size_t done = 0;
    std::mutex progressMutex;
    workers.forEach(total, [&](std::size_t index) {
        TrialRun& run = trial.results[index / runs].runs[index % runs];
        run.report = fightOut(design, startOf(design, setup, run.engagement), workers);
        const std::scoped_lock lock(progressMutex);
        if (progress)
            progress(static_cast<double>(++done) / static_cast<double>(total));
    });
    return workers.isStopped() ? std::nullopt : std::optional(std::move(trial));
}

TrialReplay replayOf(const Design& design, const TrialSetup& setup, const TrialRun& run)
{
    TrialReplay replay = startOf(design, setup, run.engagement);
    replay.scenario.seconds = run.report.seconds;
    return replay;
}

} // namespace echelon
