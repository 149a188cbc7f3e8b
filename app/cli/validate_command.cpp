#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "core/io/json_writer.h"

namespace echelon::cli {
namespace {

struct ValidateCall {
    QString file;
    bool asJson = false;
};

JsonOut remarksJson(const CheckedDesign& checked, Severity severity)
{
    JsonOut list = JsonOut::array();
    for (const auto& [kind, message] : checked.remarks) {
        if (kind == severity)
            list.push_back(
                {{"place", message.place.toStdString()}, {"message", message.cause.toStdString()}});
    }
    return list;
}

ExitCode validate(const ValidateCall& call)
{
    const CheckedDesign checked = Console::check(call.file);
    if (call.asJson) {
        Console::printJson({{"file", call.file.toStdString()},
                            {"valid", !checked.hasErrors},
                            {"errors", remarksJson(checked, Severity::Error)},
                            {"warnings", remarksJson(checked, Severity::Warning)}});
    } else {
        for (const Remark& remark : checked.remarks)
            Console::print(remark.text());
        if (checked.remarks.empty())
            Console::print(Console::tr("%1: no errors or warnings").arg(call.file));
    }
    return checked.hasErrors ? ExitCode::BadInput : ExitCode::Success;
}

} // namespace

Command validateCommand()
{
    const auto call = std::make_shared<ValidateCall>();
    return {"validate",
            Console::tr("List a design's errors and warnings"),
            {argument("FILE", Console::tr("The design"), call->file), jsonOption(call->asJson)},
            [call] { return validate(*call); }};
}

} // namespace echelon::cli
