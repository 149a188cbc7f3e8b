#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/design_input.h"
#include "app/cli/results.h"
#include "app/cli/run_choice.h"
#include "core/io/json_writer.h"
#include "core/sim/simulation.h"
#include "core/text/battle_text.h"
#include "core/text/names.h"
#include "core/text/trial_text.h"
#include "core/traces/track_file.h"

namespace echelon::cli {
namespace {

struct SimulateCall {
    QString file;
    RunChoice run;
    double seconds = 0; ///< 0: not given.
    RunOptions options;
    QString track;
    bool asJson = false;
};

/// A run in which the mod steers no one would pass for a perfect one.
void requireSomethingToFly(const SimulateCall& call, const Simulation& start)
{
    if (start.controller().commander() == noShip && !start.design().flagship())
        throw FileError(
            {.file = call.file, .cause = Console::tr("there is no flagship or admiral to lead the run")});
    if (!call.run.drill())
        return;
    for (const WingIndex wing : {call.run.drill()->from, call.run.drill()->to}) {
        if (start.design().wings[wing].slots.empty())
            throw FileError({.file = call.file, .cause = Console::tr("wing %1 is empty").arg(wing + 1)});
    }
}

std::optional<double> secondsToForm(const WingSwitch& change)
{
    return change.formedStep ? std::optional(secondsAt(*change.formedStep - change.step)) : std::nullopt;
}

void printRunAsJson(const SimulateCall& call, const Simulation& end, const Scenario& scenario,
                    const RunLog& log)
{
    const World& world = end.world();
    const auto switchJson = [](const WingSwitch& change) -> JsonOut {
        return {{"seconds", roundedJson(secondsAt(change.step))},
                {"wing", change.wing + 1},
                {"formedSeconds", roundedJson(secondsToForm(change))}};
    };
    const auto contactJson = [&](const Collision& collision) -> JsonOut {
        return {{"seconds", roundedJson(secondsAt(collision.step))},
                {"ships", JsonOut::array({world[collision.ships.first].spec->id,
                                          world[collision.ships.second].spec->id})}};
    };
    const auto lossJson = [&](const Loss& loss) -> JsonOut {
        return {{"seconds", roundedJson(secondsAt(loss.step))},
                {"ship", world[loss.ship].spec->id},
                {"friendly", loss.side == Side::Friendly}};
    };
    JsonOut json{{"collisions", log.collidingPairs()},
                 {"hullHits", log.hullHitPairs()},
                 {"formedSeconds", roundedJson(log.formedSeconds())},
                 {"seconds", jsonNumber(scenario.seconds)},
                 {"rules", keyOf(call.options.rules)},
                 {"seed", call.options.seed},
                 {"ships", world.size()},
                 {"switches", jsonList(log.switches, switchJson)},
                 {"contacts", jsonList(log.collisions, contactJson)},
                 {"hullContacts", jsonList(log.hullHits, contactJson)}};
    if (end.battle()) {
        json["report"] = reportJson(reportOf(end));
        json["losses"] = jsonList(log.losses, lossJson);
    }
    Console::printJson(json);
}

void printBattleAsText(const Design& design, const Simulation& end, const RunLog& log)
{
    for (const Loss& loss : log.losses) {
        const QString line = loss.side == Side::Friendly ? Console::tr("%1  %2 is lost")
                                                         : Console::tr("%1  the enemy's %2 is destroyed");
        Console::print(
            line.arg(Names::clock(secondsAt(loss.step)), BattleText::ship(design, end.world()[loss.ship])));
    }
    const BattleReport report = reportOf(end);
    Console::print(TrialText::outcome(report));
    for (const BattleMeasure measure : {BattleMeasure::GunsBearing, BattleMeasure::FireHeld,
                                        BattleMeasure::SupportDamage, BattleMeasure::OffStation})
        Console::print(Console::tr("%1: %2").arg(TrialText::name(measure),
                                                 TrialText::figure(measure, report.figures[measure])));
}

void printRunAsText(const Design& design, const Simulation& end, const Scenario& scenario, const RunLog& log)
{
    const World& world = end.world();
    Console::print(
        Console::tr("Ships: %1. Flown for %2.").arg(world.size()).arg(Names::clock(scenario.seconds)));
    for (const WingSwitch& change : log.switches) {
        const auto seconds = secondsToForm(change);
        const QString time = Names::clock(secondsAt(change.step));
        const QString wing = Names::wing(design, change.wing);
        Console::print(seconds ? Console::tr("%1  switch to %2: formed in %3 s")
                                     .arg(time, wing, QString::number(*seconds, 'f', 1))
                               : Console::tr("%1  switch to %2: never formed").arg(time, wing));
    }
    Console::print(
        Console::tr("Hull hits: %1. Near misses: %2.").arg(log.hullHitPairs()).arg(log.nearMisses().size()));
    for (const Collision& collision : log.hullHits) {
        Console::print(Console::tr("%1  %2 hits %3")
                           .arg(Names::clock(secondsAt(collision.step)),
                                Names::ship(design, world[collision.ships.first].spec->id),
                                Names::ship(design, world[collision.ships.second].spec->id)));
    }
    if (end.battle())
        printBattleAsText(design, end, log);
}

ExitCode runSimulation(const SimulateCall& call)
{
    call.run.refuseBoth();
    if (!call.run.isGiven())
        throw WrongCall{Console::tr("give either --switch or --scenario")};
    refuseToOverwrite(call.file, call.track);
    const auto design = loadSound(call.file);
    if (!design)
        return ExitCode::BadInput;

    Scenario scenario = call.run.scenarioFor(*design);
    if (call.seconds > 0)
        scenario.seconds = call.seconds;
    Simulation run(*design, scenario, call.options);
    requireSomethingToFly(call, run);
    const int lastStep = stepsToFly(scenario);
    const RunLog log =
        call.track.isEmpty() ? flyOn(run, lastStep) : simulateWithTrack(run, lastStep, call.track);
    if (call.asJson)
        printRunAsJson(call, run, scenario, log);
    else
        printRunAsText(*design, run, scenario, log);
    return ExitCode::Success;
}

} // namespace

Command simulateCommand()
{
    const auto call = std::make_shared<SimulateCall>();
    return {
        "simulate",
        Console::tr("Fly a wing switch or a scenario, and report hull hits and time to form"),
        {argument("FILE", Console::tr("The design"), call->file),
         call->run.switchOption(Console::tr("Fly the switch drill between two wings")),
         call->run.scenarioOption(),
         numberOption("--seconds", Console::tr("How long to fly (default 300, or the scenario's own length)"),
                      0.1, maxRunSeconds, call->seconds),
         rulesOption(call->options.rules), seedOption(call->options.seed),
         textOption("--track", "OUT.csv", Console::tr("Write every ship's state, four times a second"),
                    call->track),
         jsonOption(call->asJson)},
        [call] { return runSimulation(*call); }};
}

} // namespace echelon::cli
