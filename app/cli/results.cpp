#include "app/cli/results.h"

#include "app/cli/console.h"
#include "core/io/json_writer.h"

namespace echelon::cli {

JsonOut roundedJson(std::optional<double> number, int decimals)
{
    const double scale = std::pow(10.0, decimals);
    return number ? jsonNumber(std::round(*number * scale) / scale) : JsonOut();
}

JsonOut reportJson(const BattleReport& report)
{
    JsonOut json{{"battleSeconds", roundedJson(report.seconds)}};
    for (const BattleMeasure measure : allOf<BattleMeasure>())
        json[std::string(keyOf(measure))] = roundedJson(report.figures[measure], reportDecimals);
    return json;
}

JsonOut tableJson(const SwitchTable& table)
{
    const auto drillJson = [](const DrillResult& drill) -> JsonOut {
        return {{"from", drill.wings.from + 1},
                {"to", drill.wings.to + 1},
                {"collisions", drill.collisions.size()},
                {"hullHits", drill.hullHits.size()},
                {"formedSeconds", roundedJson(drill.formedSeconds)}};
    };
    const SwitchTotals totals = table.totals();
    return {{"collisions", totals.collisions},
            {"hullHits", totals.hullHits},
            {"meanFormedSeconds", roundedJson(totals.meanSeconds)},
            {"neverFormed", totals.neverFormed},
            {"switches", jsonList(table.drills, drillJson)}};
}

QString totalsText(const SwitchTotals& totals)
{
    const QString text = Console::tr("hull hits: %1; near misses: %2; mean time to form: %3 s")
                             .arg(totals.hullHits)
                             .arg(totals.nearMisses)
                             .arg(totals.meanSeconds, 0, 'f', 1);
    return totals.neverFormed > 0
               ? Console::tr("%1; switches that never form: %2").arg(text).arg(totals.neverFormed)
               : text;
}

} // namespace echelon::cli
