#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "core/io/config_export.h"
#include "core/io/json_writer.h"

namespace echelon::cli {
namespace {

struct ExportCall {
    QString file;
    QString folder;
    bool asJson = false;
};

ExitCode exportDesign(const ExportCall& call)
{
    const auto design = Console::loadSound(call.file);
    if (!design)
        return ExitCode::BadInput;
    const QStringList written = exportConfig(*design, call.folder);
    if (call.asJson)
        Console::printJson({{"files", jsonList(written, std::mem_fn(&QString::toStdString))}});
    else
        Console::print(written.join(u'\n'));
    return ExitCode::Success;
}

} // namespace

Command exportCommand()
{
    const auto call = std::make_shared<ExportCall>();
    return {"export",
            Console::tr("Write a design's config files, laid out as in a game folder"),
            {argument("FILE", Console::tr("The design"), call->file),
             required(textOption("--to", "DIR", Console::tr("The folder to write into"), call->folder)),
             jsonOption(call->asJson)},
            [call] { return exportDesign(*call); }};
}

} // namespace echelon::cli
