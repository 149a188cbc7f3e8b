#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/design_input.h"
#include "app/cli/results.h"
#include "app/cli/run_choice.h"
#include "core/analysis/series.h"
#include "core/base/find.h"
#include "core/io/csv.h"
#include "core/io/json_writer.h"
#include "core/text/names.h"

namespace echelon::cli {
namespace {

struct MeasureCall {
    QString file;
    RunChoice run;
    RunOptions options;
    bool asJson = false;
    bool asCsv = false;
};

void printCsvRow(const QByteArrayList& cells)
{
    Console::print(QString::fromUtf8(cells.join(',')));
}

void printTableAsCsv(const Design& design, const SwitchTable& table)
{
    printCsvRow({"from", "fromName", "to", "toName", "collisions", "formedSeconds", "hullHits"});
    for (const DrillResult& drill : table.drills) {
        const auto [from, to] = drill.wings;
        printCsvRow({QByteArray::number(from + 1), csvText(design.wings[from].name),
                     QByteArray::number(to + 1), csvText(design.wings[to].name),
                     QByteArray::number(std::ssize(drill.collisions)),
                     drill.formedSeconds ? csvNumber(*drill.formedSeconds, 2) : QByteArray(),
                     QByteArray::number(std::ssize(drill.hullHits))});
    }
}

void printTableAsText(const Design& design, const SwitchTable& table)
{
    constexpr int labelWidth = 4;
    constexpr int cellWidth = 16;

    const std::vector<WingIndex> wings = design.usedWings();
    Console::print(Console::tr("Hull hits and time to form, from each row's wing to each column's:"));
    QString heading(labelWidth, u' ');
    for (const WingIndex to : wings)
        heading += Names::wingKey(to).rightJustified(cellWidth);
    Console::print(heading);
    for (const WingIndex from : wings) {
        QString row = Names::wingKey(from).leftJustified(labelWidth);
        for (const WingIndex to : wings) {
            const DrillResult* drill = table.find({from, to});
            QString cell = QStringLiteral("-");
            if (drill && drill->formedSeconds)
                cell = Console::tr("%1 / %2 s")
                           .arg(drill->hullHits.size())
                           .arg(*drill->formedSeconds, 0, 'f', 1);
            else if (drill)
                cell = Console::tr("%1 / never").arg(drill->hullHits.size());
            row += cell.rightJustified(cellWidth);
        }
        Console::print(row);
    }
    Console::print(Console::tr("In all, %1").arg(totalsText(table.totals())));
}

void printSeriesAsCsv(const Design& design, const RunSeries& series)
{
    printCsvRow({"id", "name", "seconds", "distance", "innerLeash", "outerLeash", "state"});
    for (const auto& [id, samples] : series.ships) {
        const QByteArray ship = csvText(id) + ',' + csvText(design.ship(id)->label());
        for (std::size_t index = 0; index < samples.size(); ++index) {
            if (const auto& [station, state] = samples[index]; station) {
                printCsvRow({ship, csvNumber(series.secondsOf(index), 2), csvNumber(station->distance, 2),
                             csvNumber(station->leash.inner, 0), csvNumber(station->leash.outer, 0),
                             state ? csvText(keyOf(*state)) : QByteArray()});
            }
        }
    }
}

JsonOut shipSeriesJson(const Design& design, const ShipSeries& ship)
{
    const auto column = [&](auto figure) {
        return jsonList(ship.samples, [&](const ShipSample& sample) {
            return sample.station ? roundedJson(figure(*sample.station)) : JsonOut();
        });
    };
    const auto stateJson = [](const ShipSample& sample) {
        return sample.state ? JsonOut(keyOf(*sample.state)) : JsonOut();
    };
    JsonOut json{{"id", ship.ship},
                 {"name", design.ship(ship.ship)->label()},
                 {"distance", column([](StationSample station) { return station.distance; })},
                 {"innerLeash", column([](StationSample station) { return station.leash.inner; })},
                 {"outerLeash", column([](StationSample station) { return station.leash.outer; })}};
    if (ship.samples.front().state)
        json["state"] = jsonList(ship.samples, stateJson);
    return json;
}

void printSeriesAsText(const Design& design, const RunSeries& series)
{
    for (const auto& [id, samples] : series.ships) {
        double farthest = 0;
        int outside = 0;
        QStringList states;
        for (const auto& [station, state] : samples) {
            farthest = std::max(farthest, station ? station->distance : 0);
            outside += station && station->distance > station->leash.outer ? series.interval : 0;
            if (state && (states.empty() || states.back() != toQString(keyOf(*state))))
                states << toQString(keyOf(*state));
        }
        const QString line = Console::tr("%1: up to %2 su from station, and %3 s beyond its slack")
                                 .arg(Names::ship(design, id), QString::number(farthest, 'f', 0),
                                      QString::number(secondsAt(outside), 'f', 1));
        Console::print(states.empty() ? line : Console::tr("%1; %2").arg(line, states.join(u'→')));
    }
}

void measureTable(const MeasureCall& call, const Design& design)
{
    requireSwitches(call.file, design, call.options.rules);
    const SwitchTable table = measureSwitches(design, call.options.rules).value();
    if (call.asJson) {
        JsonOut json{{"rules", keyOf(call.options.rules)}};
        json.update(tableJson(table));
        Console::printJson(json);
    } else if (call.asCsv) {
        printTableAsCsv(design, table);
    } else {
        printTableAsText(design, table);
    }
}

void measureShips(const MeasureCall& call, const Design& design)
{
    const std::vector<WingPair> switches = wingPairs(design);
    if (call.run.drill() && !contains(switches, *call.run.drill()))
        throw FileError(
            {.file = call.file, .cause = Console::tr("a switch needs two wings that hold slots")});
    const RunSeries series = measureRun(design, call.run.scenarioFor(design), call.options);
    if (series.ships.empty())
        throw FileError({.file = call.file, .cause = Console::tr("the mod steers no ship in this run")});
    if (call.asJson) {
        Console::printJson(
            {{"rules", keyOf(call.options.rules)},
             {"collisions", series.log.collidingPairs()},
             {"hullHits", series.log.hullHitPairs()},
             {"formedSeconds", roundedJson(series.log.formedSeconds())},
             {"sampleSeconds", jsonNumber(series.secondsOf(1))},
             {"ships", jsonList(series.ships, std::bind_front(shipSeriesJson, std::cref(design)))}});
    } else if (call.asCsv) {
        printSeriesAsCsv(design, series);
    } else {
        printSeriesAsText(design, series);
    }
}

ExitCode measure(const MeasureCall& call)
{
    call.run.refuseBoth();
    if (call.asJson && call.asCsv)
        throw WrongCall{Console::tr("give --json or --csv, but not both")};
    const auto design = loadSound(call.file);
    if (!design)
        return ExitCode::BadInput;
    if (call.run.isGiven())
        measureShips(call, *design);
    else
        measureTable(call, *design);
    return ExitCode::Success;
}

} // namespace

Command measureCommand()
{
    const auto call = std::make_shared<MeasureCall>();
    return {"measure",
            Console::tr("Tabulate every wing switch, or follow each ship through one run"),
            {argument("FILE", Console::tr("The design"), call->file),
             call->run.switchOption(Console::tr("Follow each ship through this switch drill")),
             call->run.scenarioOption(), rulesOption(call->options.rules), seedOption(call->options.seed),
             jsonOption(call->asJson),
             flagOption("--csv", Console::tr("Print the result as CSV"), call->asCsv)},
            [call] { return measure(*call); }};
}

} // namespace echelon::cli
