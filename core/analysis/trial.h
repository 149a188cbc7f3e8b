#pragma once

#include "core/base/workers.h"
#include "core/sim/battle_report.h"
#include "core/sim/enemy_fleet.h"
#include "core/sim/simulation.h"

// Many battles against one enemy, to compare formations.
namespace echelon {

constexpr int maxTrialRuns = 10'000;

/// A wing, or none for the fleet with the formation off.
using TrialEntry = std::optional<WingIndex>;

constexpr std::array everyApproach{AttackFrom::Front, AttackFrom::Flank, AttackFrom::Rear};

struct TrialSetup {
    std::vector<ShipSpec> enemies;
    std::vector<TrialEntry> entries;
    /// Taken in turn, run after run. It must not be empty.
    std::vector<AttackFrom> approaches = std::vector(everyApproach.begin(), everyApproach.end());
    int runs = 30; ///< For each entry. Every entry meets the same approaches and seeds.
    std::uint64_t seed = 1;
    RuleSet rules = RuleSet::Released;
};

/// One side has no ship left.
bool isDecided(const World& world);

/// Every wing in use, and then the formation off.
std::vector<TrialEntry> usualTrialEntries(const Design& design);

struct TrialRun {
    Engagement engagement;
    BattleReport report;
};

/// A mean and its 95% confidence interval.
struct Average {
    double mean = 0;
    std::optional<double> plusMinus; ///< None from a single run.
};

Average averageOf(std::span<const double> values);

struct TrialResult {
    TrialEntry entry;
    std::vector<TrialRun> runs; ///< Never empty.

    /// Over all runs, or those of one approach.
    Average average(BattleMeasure measure, std::optional<AttackFrom> approach = {}) const;
    Average margin(std::optional<AttackFrom> approach = {}) const;
    /// The runs in which the enemy lost more DP.
    int wins() const;
    /// By margin: the median, and the least.
    const TrialRun& typicalRun() const;
    const TrialRun& worstRun() const;
};

/// Its indices are those of Trial::results.
struct Verdict {
    std::size_t best = 0;              ///< By mean margin.
    std::vector<std::size_t> tied;     ///< The others that the runs cannot tell from the best.
    std::optional<std::size_t> beaten; ///< The strongest of those that they can.
    Average lead;                      ///< Of the best over that one, in DP.
};

struct Trial {
    std::vector<TrialResult> results; ///< In the order of the entries.

    /// Compares the entries run for run. There must be one at least.
    Verdict verdict() const;
};

/// `progress` gets the share that is done, from any thread but from one at a time. Nothing if stopped.
std::optional<Trial> runTrial(const Design& design, const TrialSetup& setup, const Workers& workers = {},
                              const std::function<void(double)>& progress = {});

/// What flies one of a trial's runs again, exactly, with the trial's design.
struct TrialReplay {
    Scenario scenario;
    RunOptions options;
};

TrialReplay replayOf(const Design& design, const TrialSetup& setup, const TrialRun& run);

} // namespace echelon
