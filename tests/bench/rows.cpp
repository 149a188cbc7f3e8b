#include "tests/bench/rows.h"

#include "core/world/ship.h"
#include "tests/support/cli.h"

#include <QFile>
#include <QLocale>

#include <iostream>
#include <map>

namespace echelon::test {
namespace {

constexpr const char* figureKey = "figure";

struct Plan {
    std::map<std::string, Row> rows;
    std::vector<Ratio> ratios;
};

Plan& plan()
{
    static Plan all;
    return all;
}

/// To three digits, or else in whole units.
std::string rounded(double value)
{
    const int decimals = value >= 100 ? 0 : (value >= 10 ? 1 : 2);
    return QLocale(QLocale::English).toString(value, 'f', decimals).toStdString();
}

void printLine(const std::string& title, double value, const std::string& unit, std::optional<double> target,
               Ratio::Goal goal = Ratio::Goal::AtMost)
{
    std::cout << "| " << title << " | " << rounded(value) << unit << " | ";
    if (target) {
        const bool isCeiling = goal == Ratio::Goal::AtMost;
        const bool isMet = isCeiling ? value <= *target : value >= *target;
        std::cout << (isCeiling ? "≤ " : "≥ ") << *target << (isMet ? "" : ", **missed**");
    }
    std::cout << " |\n" << std::flush;
}

class TableReporter : public benchmark::BenchmarkReporter {
public:
    bool ReportContext(const Context& /*context*/) override
    {
        std::cout << "| What | Measured | Target |\n|---|---:|---|\n";
        return true;
    }

    void ReportRuns(const std::vector<Run>& runs) override
    {
        for (const Run& run : runs) {
            if (run.error_occurred)
                std::cout << "| " << run.run_name.function_name << " | " << run.error_message << " | |\n";
            else if (run.aggregate_name == "median" || run.repetitions == 1)
                print(run);
        }
    }

private:
    void print(const Run& run)
    {
        const std::string& title = run.run_name.function_name;
        const auto figure = run.counters.find(figureKey);
        const bool isTime = figure == run.counters.end();
        m_figures[title] = isTime ? run.GetAdjustedRealTime() : figure->second.value;
        printLine(title, m_figures[title], ' ' + (isTime ? "ms" : run.report_label),
                  plan().rows[title].target);
        for (const Ratio& ratio : plan().ratios) {
            if ((title == ratio.dividend || title == ratio.divisor) && m_figures.contains(ratio.dividend) &&
                m_figures.contains(ratio.divisor))
                printLine(ratio.title, m_figures[ratio.dividend] / m_figures[ratio.divisor], "×",
                          ratio.target, ratio.goal);
        }
    }

    std::map<std::string, double> m_figures;
};

} // namespace

void addRow(const Row& row, const std::function<void(benchmark::State&)>& measure)
{
    plan().rows[row.title] = row;
    // NOLINTNEXTLINE(clang-analyzer-cplusplus.NewDeleteLeaks): the library keeps it.
    benchmark::RegisterBenchmark(row.title.c_str(), measure)
        ->Iterations(row.iterations)
        ->Repetitions(row.repetitions)
        ->UseRealTime()
        ->Unit(benchmark::kMillisecond);
}

void addRatio(Ratio ratio)
{
    plan().ratios.push_back(std::move(ratio));
}

void reportFigure(benchmark::State& state, double value, const char* unit)
{
    state.counters[figureKey] = value;
    state.SetLabel(unit);
}

void reportPeakMemory(benchmark::State& state, std::int64_t processId)
{
    QFile status(QStringLiteral("/proc/%1/status").arg(processId));
    status.open(QIODevice::ReadOnly);
    const QByteArrayList words = status.readAll().simplified().split(' ');
    reportFigure(state, words.value(words.indexOf("VmHWM:") + 1).toDouble() / 1024, "MB");
}

void reportShipSteps(benchmark::State& state, int ships, double seconds)
{
    constexpr double secondsPerNanosecond = 1e-9;

    state.counters[figureKey] = {secondsPerNanosecond * ships * stepsIn(seconds),
                                 benchmark::Counter::kIsIterationInvariantRate | benchmark::Counter::kInvert};
    state.SetLabel("ns");
}

void repeatCommand(benchmark::State& state, const char* call, const QStringList& paths)
{
    while (state.KeepRunning()) {
        if (const CliResult result = runCli(call, paths); result.exitCode != 0)
            state.SkipWithError(qPrintable(result.err));
    }
}

void printTable()
{
    TableReporter reporter;
    benchmark::RunSpecifiedBenchmarks(&reporter);
}

} // namespace echelon::test
