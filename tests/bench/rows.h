#pragma once

#include <QStringList>

#include <benchmark/benchmark.h>

#include <functional>
#include <optional>

// Each benchmark is one row of the table, which shows the median of its repetitions.
namespace echelon::test {

struct Row {
    std::string title;
    int iterations = 1;
    std::optional<double> target; ///< At most this, in the row's unit.
    int repetitions = 5;
};

/// The row shows the wall time of one iteration, unless `measure` reports a figure.
void addRow(const Row& row, const std::function<void(benchmark::State&)>& measure);

/// A row that divides one row's figure by another's.
struct Ratio {
    enum class Goal : std::uint8_t { AtLeast, AtMost };

    std::string title;
    std::string dividend;
    std::string divisor;
    Goal goal = Goal::AtLeast;
    double target = 0;
};

/// It follows the later of its two rows, and is left out if either is.
void addRatio(Ratio ratio);

/// Shows this in place of the time.
void reportFigure(benchmark::State& state, double value, const char* unit);
/// The most that this process has had resident, as Linux tells it.
void reportPeakMemory(benchmark::State& state, std::int64_t processId);
/// For a benchmark that flies this many ships for this long in each iteration.
void reportShipSteps(benchmark::State& state, int ships, double seconds);

/// Times the whole process of `echelon-cli`. Each {} in `call` stands for the next path.
void repeatCommand(benchmark::State& state, const char* call, const QStringList& paths);

/// Runs the rows that the command line picks, and prints them as one Markdown table.
void printTable();

// In the table's order.
void addSimulationRows();
void addBattleRows();
void addEditorRows();
void addCommandRows();
void addFrameRows();
void addAnalysisRows();
void addProgramRows();
void addGameRows();

} // namespace echelon::test
