#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/design_input.h"
#include "app/cli/results.h"
#include "core/analysis/cover.h"
#include "core/io/json_writer.h"
#include "core/text/cover_text.h"
#include "core/text/names.h"

namespace echelon::cli {
namespace {

struct CoverCall {
    QString file;
    std::optional<WingIndex> wing;
    std::optional<Spacing> spacing;
    std::optional<Vec2> point;
    RuleSet rules = RuleSet::Released;
    bool asJson = false;
};

JsonOut stationIdJson(const Cover& cover, StationIndex ship)
{
    return ship == noStation ? JsonOut() : JsonOut(cover.stations()[ship].ship->id);
}

JsonOut firePointJson(const Cover& cover, Vec2 point)
{
    const auto shipJson = [&](const ShipFire& each) -> JsonOut {
        return {{"id", stationIdJson(cover, each.ship)},
                {"firepower", roundedJson(each.fire.delivered)},
                {"blocked", roundedJson(each.fire.blocked)},
                {"blockedBy", stationIdJson(cover, each.blocker)}};
    };
    return {{"firepower", roundedJson(cover.fireAt(point).delivered)},
            {"pointDefence", roundedJson(cover.pointDefenceAt(point))},
            {"ships", jsonList(cover.whoFiresAt(point), shipJson)}};
}

JsonOut coverJson(const Cover& cover, WingIndex wing)
{
    const auto bearingJson = [&](const Approach& approach) -> JsonOut {
        return {{"bearing", approach.bearing},
                {"firepower", roundedJson(approach.fire.delivered)},
                {"blocked", roundedJson(approach.fire.blocked)},
                {"metFirst", stationIdJson(cover, approach.metFirst)},
                {"distance", roundedJson(length(approach.point))}};
    };
    const CoverFigures figures = cover.figures();
    return {{"wing", wing + 1},
            {"ships", figures.ships},
            {"dp", roundedJson(figures.dp)},
            {"ahead", roundedJson(figures.ahead)},
            {"port", roundedJson(figures.port)},
            {"starboard", roundedJson(figures.starboard)},
            {"astern", roundedJson(figures.astern)},
            {"allRound", roundedJson(figures.allRound)},
            {"blockedShare", roundedJson(figures.blockedShare)},
            {"softShipsInFront", figures.softShipsInFront},
            {"shipsUnderUmbrella", figures.shipsUnderUmbrella},
            {"bearings", jsonList(cover.rose(), bearingJson)}};
}

ExitCode showCover(const CoverCall& call)
{
    std::optional<Design> design = loadSound(call.file);
    if (!design)
        return ExitCode::BadInput;
    design->spacing = call.spacing.value_or(design->spacing);
    const WingIndex wing = call.wing.value_or(design->activeWing);
    if (design->wings[wing].slots.empty())
        Console::tell(
            {Severity::Warning, {call.file, {}, Console::tr("wing %1 holds no slots").arg(wing + 1)}});

    const Cover cover(*design, wing, call.rules);
    const CoverText text(*design, cover);
    if (call.asJson) {
        JsonOut json = coverJson(cover, wing);
        if (call.point)
            json["at"] = firePointJson(cover, *call.point);
        Console::printJson(json);
    } else if (call.point) {
        Console::print(text.place(*call.point).join(u'\n'));
    } else {
        Console::print(Names::wing(*design, wing));
        Console::print(text.summary().join(u'\n'));
        for (const Approach& approach : cover.rose())
            Console::print(text.approach(approach));
    }
    return ExitCode::Success;
}

std::vector<int> coverNumbers(const QString& text, const std::vector<Limits>& limits, const QString& expected)
{
    std::vector<int> numbers = wholeNumbers(text, limits);
    if (numbers.empty())
        throw WrongCall{Console::tr("expected %1, but found \"%2\"").arg(expected, text)};
    return numbers;
}

} // namespace

Command coverCommand()
{
    const auto call = std::make_shared<CoverCall>();
    const auto takeSpacing = [call](const QString& text) {
        constexpr Limits limits{minSpacing, maxSpacing};
        const auto numbers = coverNumbers(
            text, {limits, limits},
            Console::tr("two spacings from %1 to %2, such as 600:550").arg(minSpacing).arg(maxSpacing));
        call->spacing = {numbers[0], numbers[1]};
    };
    const auto takePoint = [call](const QString& text) {
        constexpr Limits limits{-1e6, 1e6};
        const auto numbers =
            coverNumbers(text, {limits, limits}, Console::tr("two distances, such as 1200:-300"));
        call->point =
            fromOffset({static_cast<double>(numbers[0]), static_cast<double>(numbers[1])}, restingBow);
    };
    return {
        "cover",
        Console::tr("Show the fire that a wing brings to bear on each bearing"),
        {argument("FILE", Console::tr("The design"), call->file),
         wingOption(Console::tr("The wing (default: the starting wing)"), call->wing),
         {"--spacing", Console::tr("Try this spacing in place of the design's"), takeSpacing, "COLUMN:ROW"},
         {"--at", Console::tr("List who can fire at this place, in su from the commander"), takePoint,
          "AHEAD:STARBOARD"},
         rulesOption(call->rules),
         jsonOption(call->asJson)},
        [call] { return showCover(*call); }};
}

} // namespace echelon::cli
