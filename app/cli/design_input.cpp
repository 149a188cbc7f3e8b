#include "app/cli/design_input.h"

#include "core/analysis/drill.h"
#include "core/io/design_file.h"
#include "core/text/breach_text.h"

namespace echelon::cli {

CheckedDesign loadChecked(const QString& path)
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

std::optional<Design> loadSound(const QString& path)
{
    CheckedDesign checked = loadChecked(path);
    for (const Remark& remark : checked.remarks)
        Console::tell(remark);
    return checked.hasErrors ? std::nullopt : std::optional(std::move(checked.design));
}

void requireSwitches(const QString& path, const Design& design, RuleSet rules)
{
    if (design.usedWings().size() < 2)
        throw FileError({.file = path, .cause = Console::tr("a switch needs two wings that hold slots")});
    if (const auto wing = leaderlessWing(design, rules))
        throw FileError(
            {.file = path, .cause = Console::tr("no flagship or admiral leads wing %1").arg(*wing + 1)});
}

} // namespace echelon::cli
