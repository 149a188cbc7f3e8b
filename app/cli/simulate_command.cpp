#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "core/io/json_writer.h"
#include "core/io/track_file.h"
#include "core/model/find.h"
#include "core/model/scenario_limits.h"
#include "core/sim/manoeuvres.h"
#include "core/text/names.h"

namespace echelon::cli {
namespace {

struct SimulateCall {
    QString file;
    std::optional<Scenario> drill;
    QString scenario;
    double seconds = 0; ///< 0: not given.
    RunOptions options;
    QString track;
    bool asJson = false;
};

Scenario parseSwitch(const QString& text)
{
    const auto [from, to] = Console::wingPair(text);
    return switchDrill(from, to);
}

Scenario chosenScenario(const SimulateCall& call, const Design& design)
{
    if (call.drill)
        return *call.drill;
    const std::string name = call.scenario.toStdString();
    if (const Scenario* own =
            findIf(design.scenarios, [&](const Scenario& any) { return sameKey(any.name, name); }))
        return withinLimits(*own);
    if (const auto manoeuvre = fromKey<Manoeuvre>(name))
        return manoeuvreFor(design, *manoeuvre, design.activeWing);
    constexpr auto builtIn = enumKeys(Manoeuvre{});
    std::vector<std::string_view> names(builtIn.begin(), builtIn.end());
    for (const Scenario& own : design.scenarios)
        names.emplace_back(own.name);
    refuseChoice(call.scenario, names);
}

/// A run in which the mod steers no one would pass for a perfect one.
void requireSomethingToFly(const SimulateCall& call, const Simulation& start, const Scenario& scenario)
{
    if (start.controller().commander() == noShip && !start.design().flagship())
        throw FileError(
            {.file = call.file, .cause = Console::tr("there is no flagship or admiral to lead the run")});
    if (!call.drill)
        return;
    for (const WingIndex wing :
         {start.controller().wing(), std::get<SwitchWing>(scenario.cues.front().action).wing}) {
        if (start.design().wings[wing].slots.empty())
            throw FileError({.file = call.file, .cause = Console::tr("wing %1 is empty").arg(wing + 1)});
    }
}

std::optional<double> secondsToForm(const WingSwitch& change)
{
    return change.formedStep ? std::optional(secondsAt(*change.formedStep - change.step)) : std::nullopt;
}

void printRunAsJson(const SimulateCall& call, const World& world, const Scenario& scenario, const RunLog& log)
{
    const auto switchJson = [](const WingSwitch& change) -> JsonOut {
        return {{"seconds", Console::roundedJson(secondsAt(change.step))},
                {"wing", change.wing + 1},
                {"formedSeconds", Console::roundedJson(secondsToForm(change))}};
    };
    const auto contactJson = [&](const Collision& collision) -> JsonOut {
        return {{"seconds", Console::roundedJson(secondsAt(collision.step))},
                {"ships", JsonOut::array({world[collision.ships.first].spec->id,
                                          world[collision.ships.second].spec->id})}};
    };
    Console::printJson({{"collisions", log.collidingPairs()},
                        {"formedSeconds", Console::roundedJson(log.formedSeconds())},
                        {"seconds", jsonNumber(scenario.seconds)},
                        {"rules", keyOf(call.options.rules)},
                        {"seed", call.options.seed},
                        {"ships", world.size()},
                        {"switches", jsonList(log.switches, switchJson)},
                        {"contacts", jsonList(log.collisions, contactJson)}});
}

void printRunAsText(const Design& design, const World& world, const Scenario& scenario, const RunLog& log)
{
    Console::print(
        Console::tr("Ships: %1. Flown for %2.").arg(world.size()).arg(Names::clock(scenario.seconds)));
    for (const WingSwitch& change : log.switches) {
        const auto seconds = secondsToForm(change);
        const QString outcome =
            seconds ? Console::tr("formed in %1 s").arg(*seconds, 0, 'f', 1) : Console::tr("never formed");
        Console::print(
            Console::tr("%1  switch to %2: %3")
                .arg(Names::clock(secondsAt(change.step)), Names::wing(design, change.wing), outcome));
    }
    Console::print(Console::tr("Colliding pairs: %1").arg(log.collidingPairs()));
    for (const Collision& collision : log.collisions) {
        Console::print(Console::tr("%1  %2 hits %3")
                           .arg(Names::clock(secondsAt(collision.step)),
                                toQString(world[collision.ships.first].spec->label()),
                                toQString(world[collision.ships.second].spec->label())));
    }
}

ExitCode runSimulation(const SimulateCall& call)
{
    if (call.drill.has_value() == !call.scenario.isEmpty())
        throw WrongCall{Console::tr("give either --switch or --scenario")};
    refuseToOverwrite(call.file, call.track);
    const auto design = Console::loadSound(call.file);
    if (!design)
        return ExitCode::BadInput;

    Scenario scenario = chosenScenario(call, *design);
    if (call.seconds > 0)
        scenario.seconds = call.seconds;
    const Simulation start(*design, scenario, call.options);
    requireSomethingToFly(call, start, scenario);
    const RunLog log = call.track.isEmpty() ? simulate(*design, scenario, call.options)
                                            : simulateWithTrack(*design, scenario, call.options, call.track);
    if (call.asJson)
        printRunAsJson(call, start.world(), scenario, log);
    else
        printRunAsText(*design, start.world(), scenario, log);
    return ExitCode::Success;
}

} // namespace

Command simulateCommand()
{
    const auto call = std::make_shared<SimulateCall>();
    return {
        "simulate",
        Console::tr("Fly a wing switch or a scenario, and report collisions and time to form"),
        {argument("FILE", Console::tr("The design"), call->file),
         {"--switch", Console::tr("Fly the switch drill between two wings"),
          [call](const QString& text) { call->drill = parseSwitch(text); }, "FROM:TO"},
         textOption("--scenario", "NAME",
                    Console::tr("Fly one of the design's scenarios, or cruise, turn, wing-cycle, contact, "
                                "skirmish, ambush, carrier-strike or base-defence"),
                    call->scenario),
         numberOption("--seconds", Console::tr("How long to fly (default 300, or the scenario's own length)"),
                      0.1, maxRunSeconds, call->seconds),
         rulesOption(call->options.rules),
         seedOption(call->options.seed),
         textOption("--track", "OUT.csv", Console::tr("Write every ship's state, four times a second"),
                    call->track),
         jsonOption(call->asJson)},
        [call] { return runSimulation(*call); }};
}

} // namespace echelon::cli
