#include "app/cli/console.h"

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

} // namespace echelon::cli
