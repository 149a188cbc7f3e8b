#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/design_input.h"
#include "app/cli/results.h"
#include "core/io/design_file.h"
#include "core/io/json_writer.h"
#include "core/model/roster.h"
#include "core/text/names.h"
#include "core/text/suggest_text.h"

namespace echelon::cli {
namespace {

struct SuggestCall {
    QString file;
    QString output;
    SuggestOptions options;
    double threads = 0;
    bool asJson = false;
};

void printSuggestionJson(const SuggestCall& call, const Suggestion& suggestion)
{
    const Design& design = suggestion.design;
    const auto wingJson = [&](WingIndex wing) -> JsonOut {
        const SuggestedWing& suggested = suggestion.wings[wing];
        return {{"wing", wing + 1},
                {"name", design.wings[wing].name},
                {"shape", keyOf(suggested.shape)},
                {"ahead", roundedJson(suggested.cover.ahead)},
                {"allRound", roundedJson(suggested.cover.allRound)},
                {"softShipsInFront", suggested.cover.softShipsInFront},
                {"reasons", jsonList(SuggestText(suggestion).reasons(wing),
                                     [](const QString& reason) { return JsonOut(reason.toStdString()); })}};
    };
    Console::printJson({{"file", call.output.toStdString()},
                        {"dp", roundedJson(deployedDp(design))},
                        {"budget", design.budget},
                        {"columnSpacing", design.spacing.column},
                        {"rowSpacing", design.spacing.row},
                        {"wings", jsonList(design.usedWings(), wingJson)},
                        {"leftOut", suggestion.leftOut},
                        {"switches", tableJson(suggestion.switches)}});
}

void printSuggestion(const Design& given, const Suggestion& suggestion)
{
    const SuggestText text(suggestion);
    for (const QString& line : {text.roster(given), text.spacing(), text.escorts(), text.leftOut()}) {
        if (!line.isEmpty())
            Console::print(line);
    }
    for (const WingIndex wing : suggestion.design.usedWings()) {
        const QStringList lines = QStringList{Names::wing(suggestion.design, wing), text.purpose(wing)} +
                                  text.reasons(wing) + text.figures(wing);
        Console::print(u'\n' + lines.join(QStringLiteral("\n  ")));
    }
}

ExitCode suggestWings(const SuggestCall& call)
{
    refuseToOverwrite(call.file, call.output);
    const std::optional<Design> given = loadSound(call.file);
    if (!given)
        return ExitCode::BadInput;

    // These are replaced in any case, so their ships are free to become escorts.
    Design design = *given;
    std::fill_n(design.wings.begin(), leastSuggestedWings, Wing());
    const SuggestOptions options{call.options.budget.value_or(design.budget), call.options.rules};
    Suggestion suggestion =
        suggest(design, options, {.threads = static_cast<unsigned>(call.threads)}).value();
    if (suggestion.wings.empty())
        throw FileError({.file = call.file, .cause = SuggestText::tooFewShips()});
    SuggestText::nameWings(suggestion);

    const std::vector<WingIndex> wings = suggestion.design.usedWings();
    acceptSuggestion(design, suggestion, {.targets = {wings.begin(), wings.end()}});
    design.activeWing = 0;
    saveDesign(design, call.output);

    for (const WingIndex wing : wings) {
        if (!given->wings[wing].slots.empty())
            Console::tell(Console::tr("In the new design, %1 is replaced.").arg(Names::wing(*given, wing)));
    }
    if (call.asJson)
        printSuggestionJson(call, suggestion);
    else
        printSuggestion(*given, suggestion);
    return ExitCode::Success;
}

} // namespace

Command suggestCommand()
{
    const auto call = std::make_shared<SuggestCall>();
    const auto takeBudget = [call](const QString& text) {
        const std::vector<int> numbers = wholeNumbers(text, {{1, maxBudget}});
        if (numbers.empty())
            throw WrongCall{Console::tr("expected a whole number from 1 to %1, but found \"%2\"")
                                .arg(maxBudget)
                                .arg(text)};
        call->options.budget = numbers.front();
    };
    return {"suggest",
            Console::tr("Suggest a set of wings for the fleet, with spacing, tightness and escorts"),
            {argument("FILE", Console::tr("The design with your fleet"), call->file),
             required(textOption("-o,--output", "OUT", Console::tr("The design to write"), call->output)),
             {"--budget", Console::tr("The deployment points to fill (default: the design's budget)"),
              takeBudget, "DP"},
             numberOption("--threads", Console::tr("How many threads to use (default: one for each core)"), 1,
                          256, call->threads),
             rulesOption(call->options.rules),
             jsonOption(call->asJson)},
            [call] { return suggestWings(*call); }};
}

} // namespace echelon::cli
