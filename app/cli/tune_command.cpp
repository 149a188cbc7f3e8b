#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/design_input.h"
#include "app/cli/results.h"
#include "core/base/find.h"
#include "core/io/design_file.h"
#include "core/io/json_writer.h"
#include "core/planning/tuner.h"
#include "core/text/names.h"
#include "core/text/tuning_text.h"

#include <QFileInfo>

namespace echelon::cli {
namespace {

struct TuneCall {
    QString file;
    QString output;
    TuningOptions options;
    std::vector<ShipId> pinnedShips;
    std::vector<WingCell> pinnedCells;
    double threads = 0;
    bool asJson = false;
};

void pinShips(TuneCall& call, const QString& list)
{
    for (const QString& id : list.split(u','))
        call.pinnedShips.push_back(id.toStdString());
}

void pinCells(TuneCall& call, const QString& list)
{
    for (const QString& text : list.split(u',')) {
        const auto numbers = wholeNumbers(text, {{1, wingCount}, {0, gridSize - 1}, {0, gridSize - 1}});
        if (numbers.empty()) {
            throw WrongCall{Console::tr("expected a wing from 1 to 9 and a row and a column from 0 to 6, "
                                        "such as 1:0:3, but found \"%1\"")
                                .arg(text)};
        }
        call.pinnedCells.push_back({numbers[0] - 1, {numbers[1], numbers[2]}});
    }
}

/// Mistakes are better found before the search than after it.
void checkTuneCall(const TuneCall& call, const Design& design)
{
    for (const ShipId& id : call.pinnedShips) {
        if (!design.ship(id))
            throw WrongCall{
                Console::tr("--pin: the fleet has no ship with the id \"%1\"").arg(toQString(id))};
    }
    refuseToOverwrite(call.file, call.output);
    const QFileInfo output(call.output);
    if (output.isDir() || !QFileInfo(output.absolutePath()).isDir())
        throw FileError(
            {.file = call.output, .cause = Console::tr("expected a file in a folder that exists")});
    requireSwitches(call.file, design, call.options.rules);
}

void tellProgress(const TuningProgress& progress)
{
    Console::tell(
        Console::tr("%1% done; %2").arg(qRound(100 * progress.share), 3).arg(totalsText(progress.best)));
}

void printTuningJson(const TuneCall& call, const Design& given, const Tuning& tuning)
{
    const auto figuresJson = [](const SwitchTable& table, double scatteredHits) {
        JsonOut json = tableJson(table);
        json["scatteredHullHits"] = roundedJson(scatteredHits);
        return json;
    };
    const auto crossing = worstCrossing(tuning.after);
    Console::printJson(
        {{"file", call.output.toStdString()},
         {"changed", tuning.design != given},
         {"rules", keyOf(call.options.rules)},
         {"seed", call.options.seed},
         {"before", figuresJson(tuning.before, tuning.scatteredBefore)},
         {"after", figuresJson(tuning.after, tuning.scatteredAfter)},
         {"changes", jsonList(TuningText::changes(given, tuning.design),
                              [](const QString& line) { return JsonOut(line.toStdString()); })},
         {"gainsLittle", gainsLittle(tuning)},
         {"crossing", crossing ? JsonOut::array({crossing->first, crossing->second}) : JsonOut()}});
}

void printTuning(const Design& given, const Tuning& tuning)
{
    Console::print(Console::tr("Before: %1").arg(totalsText(tuning.before.totals())));
    if (tuning.design != given) {
        Console::print(Console::tr("After:  %1").arg(totalsText(tuning.after.totals())));
        Console::print(TuningText::changes(given, tuning.design).join(u'\n'));
    }
    if (const QString verdict = TuningText::verdict(given, tuning); !verdict.isEmpty())
        Console::print(verdict);
}

ExitCode tuneDesign(const TuneCall& call)
{
    std::optional<Design> design = loadSound(call.file);
    if (!design)
        return ExitCode::BadInput;
    checkTuneCall(call, *design);

    TuningOptions options = call.options;
    for (const ShipId& ship : call.pinnedShips)
        pinShip(*design, ship, true);
    for (const WingCell pin : call.pinnedCells) {
        if (Slot* slot = findBy(design->wings[pin.wing].slots, &Slot::cell, pin.cell))
            slot->isPinned = true;
        else
            options.keptEmpty.push_back(pin);
    }
    const Tuning tuning =
        tune(*design, options, {.threads = static_cast<unsigned>(call.threads)}, tellProgress).value();
    saveDesign(tuning.design, call.output);
    if (call.asJson)
        printTuningJson(call, *design, tuning);
    else
        printTuning(*design, tuning);
    return ExitCode::Success;
}

} // namespace

Command tuneCommand()
{
    const auto call = std::make_shared<TuneCall>();
    TuningOptions& options = call->options;
    return {"tune",
            Console::tr("Search for a design whose wing switches have fewer hull hits and form sooner"),
            {argument("FILE", Console::tr("The design"), call->file),
             required(textOption("-o,--output", "OUT", Console::tr("The design to write"), call->output)),
             flagOption(
                 "--free",
                 Console::tr("Also move a quarter of the slots by one cell, and the spacings by a quarter"),
                 options.isFree),
             {"--pin", Console::tr("Keep these ships in their cells"),
              [call](const QString& list) { pinShips(*call, list); }, "ID,..."},
             {"--pin-cell", Console::tr("Keep these cells as they are"),
              [call](const QString& list) { pinCells(*call, list); }, "WING:ROW:COL,..."},
             numberOption("--effort", Console::tr("Scale the work of the search (default 1)"), 0.01, 100,
                          options.effort),
             numberOption("--threads", Console::tr("How many threads to use (default: one for each core)"), 1,
                          256, call->threads),
             rulesOption(options.rules),
             seedOption(options.seed),
             jsonOption(call->asJson)},
            [call] { return tuneDesign(*call); }};
}

} // namespace echelon::cli
