#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/design_input.h"
#include "app/cli/enemy_choice.h"
#include "app/cli/results.h"
#include "core/base/find.h"
#include "core/io/json_writer.h"
#include "core/sim/deployment.h"
#include "core/text/names.h"
#include "core/text/trial_text.h"

#include <utility>

namespace echelon::cli {
namespace {

struct TrialCall {
    QString file;
    EnemyChoice enemy;
    TrialSetup setup;
    double runs = TrialSetup().runs;
    double threads = 0;
    bool asJson = false;
};

void takeWings(TrialSetup& setup, const QString& list)
{
    setup.entries.clear();
    for (const QString& text : list.split(u',')) {
        const auto numbers = wholeNumbers(text.trimmed(), {{1, wingCount}});
        if (numbers.empty())
            throw WrongCall{
                Console::tr("expected wings from 1 to 9, such as 1,3, but found \"%1\"").arg(list)};
        if (contains(setup.entries, TrialEntry(numbers[0] - 1)))
            throw WrongCall{Console::tr("wing %1 is given twice").arg(numbers[0])};
        setup.entries.emplace_back(numbers[0] - 1);
    }
    setup.entries.emplace_back();
}

void takeApproaches(TrialSetup& setup, const QString& list)
{
    setup.approaches.clear();
    for (const QString& text : list.split(u',')) {
        const auto approach = fromKey<AttackFrom>(text.trimmed().toStdString());
        if (!approach)
            refuseChoice(text, enumKeys(AttackFrom{}));
        setup.approaches.push_back(*approach);
    }
}

/// A wing that is empty or that nobody leads would pass for a formation.
void requireFormations(const QString& file, const Design& design, const TrialSetup& setup)
{
    const Design flown = withDeployedShipsOnly(design, setup.rules);
    if (flown.fleet.empty())
        throw FileError({.file = file, .cause = Console::tr("no ship is deployed")});
    const World world(flown.fleet);
    const Binder binder(flown, setup.rules);
    for (const TrialEntry wing : setup.entries) {
        if (wing && design.wings[*wing].slots.empty())
            throw FileError({.file = file, .cause = Console::tr("wing %1 is empty").arg(*wing + 1)});
        if (wing && binder.commander(world, *wing) == noShip)
            throw FileError(
                {.file = file,
                 .cause = Console::tr("no deployed flagship or admiral leads wing %1").arg(*wing + 1)});
    }
}

JsonOut averagesJson(const TrialResult& result, std::optional<AttackFrom> approach)
{
    JsonOut means;
    JsonOut intervals;
    const auto add = [&](const std::string& key, const Average& average) {
        means[key] = roundedJson(average.mean, reportDecimals);
        intervals[key] = roundedJson(average.plusMinus, reportDecimals);
    };
    for (const BattleMeasure measure : allOf<BattleMeasure>())
        add(std::string(keyOf(measure)), result.average(measure, approach));
    add("margin", result.margin(approach));
    means["plusMinus"] = std::move(intervals);
    return means;
}

JsonOut trialRunJson(const TrialRun& run)
{
    JsonOut json{{"from", keyOf(run.engagement.approach)}, {"seed", run.engagement.seed}};
    json.update(reportJson(run.report));
    return json;
}

JsonOut entryJson(TrialEntry entry)
{
    return entry ? JsonOut(*entry + 1) : JsonOut("off");
}

JsonOut trialResultJson(const Design& design, const TrialResult& result)
{
    JsonOut json{{"wing", entryJson(result.entry)}};
    if (result.entry)
        json["name"] = design.wings[*result.entry].name;
    json.update(averagesJson(result, {}));
    json["wins"] = result.wins();
    for (const TrialRun& run : result.runs) {
        if (JsonOut& part = json["from"][std::string(keyOf(run.engagement.approach))]; part.is_null())
            part = averagesJson(result, run.engagement.approach);
    }
    json["runs"] = jsonList(result.runs, trialRunJson);
    return json;
}

void printTrialAsJson(const Design& design, const TrialSetup& setup, const Trial& trial)
{
    const Verdict verdict = trial.verdict();
    const BattleReport& first = trial.results.front().runs.front().report;
    const auto numberOf = [&](std::size_t result) { return entryJson(trial.results[result].entry); };
    JsonOut wings = JsonOut::array();
    for (const TrialResult& result : std::span(trial.results).first(trial.results.size() - 1))
        wings.push_back(trialResultJson(design, result));
    Console::printJson({{"rules", keyOf(setup.rules)},
                        {"seed", setup.seed},
                        {"runs", setup.runs},
                        {"dp", jsonNumber(first.dp)},
                        {"enemyDp", jsonNumber(first.enemyDp)},
                        {"enemyShips", setup.enemies.size()},
                        {"best", numberOf(verdict.best)},
                        {"tiedWithBest", jsonList(verdict.tied, numberOf)},
                        {"verdict", TrialText::verdict(design, trial).toStdString()},
                        {"wings", std::move(wings)},
                        {"formationOff", trialResultJson(design, trial.results.back())}});
}

void printTrialAsText(const Design& design, const TrialSetup& setup, const Trial& trial)
{
    const BattleReport& first = trial.results.front().runs.front().report;
    Console::print(Console::tr("%1 DP against %2 DP. Runs of each: %3. Means, with 95% intervals:")
                       .arg(Names::whole(first.dp), Names::whole(first.enemyDp), Names::whole(setup.runs)));
    std::vector<QStringList> columns{{QString()}};
    for (const TrialResult& result : trial.results)
        columns.front() << TrialText::name(design, result.entry);
    for (const BattleMeasure measure : allOf<BattleMeasure>()) {
        columns.push_back({TrialText::name(measure)});
        for (const TrialResult& result : trial.results) {
            const bool hasNone = measure == BattleMeasure::OffStation && !result.entry;
            columns.back() << (hasNone ? QStringLiteral("-")
                                       : TrialText::figure(measure, result.average(measure)));
        }
    }
    QStringList rows(columns.front().size());
    for (const QStringList& column : columns) {
        const qsizetype width =
            std::ranges::max(column, {}, [](const QString& cell) { return cell.size(); }).size();
        for (qsizetype row = 0; row < rows.size(); ++row)
            rows[row] += &column == columns.data() ? column[row].leftJustified(width)
                                                   : column[row].rightJustified(width + 2);
    }
    Console::print(rows.join(u'\n'));
    Console::print(TrialText::verdict(design, trial));
    Console::print(TrialText::caveat());
}

ExitCode runTrials(const TrialCall& call)
{
    constexpr int progressLines = 5;

    if (call.runs != std::floor(call.runs))
        throw WrongCall{Console::tr("--runs: expected a whole number")};
    const auto design = loadSound(call.file);
    if (!design)
        return ExitCode::BadInput;
    TrialSetup setup = call.setup;
    setup.runs = static_cast<int>(call.runs);
    if (setup.entries.empty())
        setup.entries = usualTrialEntries(*design);
    requireFormations(call.file, *design, setup);
    setup.enemies = call.enemy.ships(*design, setup.seed);

    int told = 0;
    const auto tellShare = [&told](double share) {
        if (const auto due = static_cast<int>(share * progressLines); std::exchange(told, due) != due)
            Console::tell(Console::tr("%1% done").arg(qRound(100 * share), 3));
    };
    const Trial trial =
        runTrial(*design, setup, {.threads = static_cast<unsigned>(call.threads)}, tellShare).value();
    if (call.asJson)
        printTrialAsJson(*design, setup, trial);
    else
        printTrialAsText(*design, setup, trial);
    return ExitCode::Success;
}

} // namespace

Command trialCommand()
{
    const auto call = std::make_shared<TrialCall>();
    return {
        "trial", Console::tr("Fight one enemy many times with each wing, and with the formation off"),
        call->enemy.after(
            {argument("FILE", Console::tr("The design"), call->file),
             {"--wings", Console::tr("The wings to try (default: all that are in use)"),
              [call](const QString& list) { takeWings(call->setup, list); }, "N,..."},
             {"--from", Console::tr("Where the enemy comes from, in turn (default: front,flank,rear)"),
              [call](const QString& list) { takeApproaches(call->setup, list); }, "SIDE,..."},
             numberOption("--runs", Console::tr("How many battles each wing fights (default 30)"), 1,
                          maxTrialRuns, call->runs),
             numberOption("--threads", Console::tr("How many threads to use (default: one for each core)"), 1,
                          256, call->threads),
             rulesOption(call->setup.rules),
             seedOption(call->setup.seed),
             jsonOption(call->asJson)}),
        [call] { return runTrials(*call); }};
}

} // namespace echelon::cli
