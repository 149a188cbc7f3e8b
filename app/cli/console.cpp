#include "app/cli/console.h"

#include "app/cli/command.h"
#include "core/analysis/drill.h"
#include "core/io/design_file.h"
#include "core/io/json_writer.h"
#include "core/text/breach_text.h"

#include <iostream>

namespace echelon::cli {

QString Remark::text() const
{
    return (severity == Severity::Error ? Console::tr("error: %1") : Console::tr("warning: %1"))
        .arg(message.text());
}

void Console::print(const QString& line)
{
    std::cout << line.toStdString() << '\n';
}

void Console::printJson(const JsonOut& json)
{
    std::cout << jsonBytes(json).toStdString();
}

void Console::tell(const QString& line)
{
    std::cerr << line.toStdString() + '\n';
}

void Console::tell(const Remark& remark)
{
    tell(remark.text());
}

CheckedDesign Console::check(const QString& path)
{
    LoadedDesign loaded = loadDesign(path);
    const auto breaches = checkRules(loaded.design);
    CheckedDesign checked{.design = std::move(loaded.design), .hasErrors = hasErrors(breaches)};
    for (const Breach& breach : breaches) {
        checked.remarks.push_back(
            {breach.severity(),
             {path, BreachText::place(breach), BreachText::cause(checked.design, breach)}});
    }
    for (FileMessage& warning : loaded.warnings)
        checked.remarks.push_back({Severity::Warning, std::move(warning)});
    return checked;
}

std::optional<Design> Console::loadSound(const QString& path)
{
    CheckedDesign checked = check(path);
    for (const Remark& remark : checked.remarks)
        tell(remark);
    return checked.hasErrors ? std::nullopt : std::optional(std::move(checked.design));
}

void Console::requireSwitches(const QString& path, const Design& design, RuleSet rules)
{
    if (design.usedWings().size() < 2)
        throw FileError({.file = path, .cause = tr("a switch needs two wings that hold slots")});
    if (const auto wing = leaderlessWing(design, rules))
        throw FileError({.file = path, .cause = tr("no flagship or admiral leads wing %1").arg(*wing + 1)});
}

std::vector<int> Console::wholeNumbers(const QString& text, const std::vector<Limits>& limits)
{
    const QStringList parts = text.split(u':');
    if (parts.size() != std::ssize(limits))
        return {};
    std::vector<int> numbers;
    for (const auto& [least, most] : limits) {
        bool isNumber = false;
        numbers.push_back(parts[std::ssize(numbers)].toInt(&isNumber));
        if (!isNumber || numbers.back() < least || numbers.back() > most)
            return {};
    }
    return numbers;
}

WingPair Console::wingPair(const QString& text)
{
    const auto wings = wholeNumbers(text, {{1, wingCount}, {1, wingCount}});
    if (wings.empty())
        throw WrongCall{tr("expected two wings from 1 to 9, such as 1:2, but found \"%1\"").arg(text)};
    return {wings[0] - 1, wings[1] - 1};
}

JsonOut Console::roundedJson(std::optional<double> number)
{
    return number ? jsonNumber(std::round(*number * 100) / 100) : JsonOut();
}

JsonOut Console::tableJson(const SwitchTable& table)
{
    const auto drillJson = [](const DrillResult& drill) -> JsonOut {
        return {{"from", drill.wings.from + 1},
                {"to", drill.wings.to + 1},
                {"collisions", drill.collisions.size()},
                {"formedSeconds", roundedJson(drill.formedSeconds)}};
    };
    const SwitchTotals totals = table.totals();
    return {{"collisions", totals.collisions},
            {"meanFormedSeconds", roundedJson(totals.meanSeconds)},
            {"neverFormed", totals.neverFormed},
            {"switches", jsonList(table.drills, drillJson)}};
}

QString Console::totalsText(const SwitchTotals& totals)
{
    const QString text = tr("colliding pairs: %1; mean time to form: %2 s")
                             .arg(totals.collisions)
                             .arg(totals.meanSeconds, 0, 'f', 1);
    return totals.neverFormed > 0 ? tr("%1; switches that never form: %2").arg(text).arg(totals.neverFormed)
                                  : text;
}

} // namespace echelon::cli
