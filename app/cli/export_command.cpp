#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/design_input.h"
#include "app/cli/install_options.h"
#include "core/bridge/bridge.h"
#include "core/bridge/config_export.h"
#include "core/io/json_writer.h"

#include <QDir>

namespace echelon::cli {
namespace {

struct ExportCall {
    QString file;
    QString folder;
    InstallOptions game;
    bool asJson = false;
};

ExitCode exportDesign(const ExportCall& call)
{
    if (call.folder.isEmpty() && !call.game.isGiven())
        throw WrongCall{Console::tr("give --to DIR to write the files, or --game DIR to install them")};
    const auto design = loadSound(call.file);
    if (!design)
        return ExitCode::BadInput;

    SendReceipt receipt;
    if (call.game.isGiven())
        receipt = Bridge::send(*design, call.game.install());
    if (!call.folder.isEmpty())
        receipt.files += exportConfig(*design, call.folder);

    if (call.asJson) {
        const auto toText = std::mem_fn(&QString::toStdString);
        Console::printJson(
            {{"files", jsonList(receipt.files, toText)}, {"stepsLeft", jsonList(receipt.stepsLeft, toText)}});
    } else {
        Console::print(QDir::toNativeSeparators(receipt.files.join(u'\n')));
    }
    for (const QString& step : std::as_const(receipt.stepsLeft))
        Console::tell(step);
    return ExitCode::Success;
}

} // namespace

Command exportCommand()
{
    const auto call = std::make_shared<ExportCall>();
    return {"export", Console::tr("Write a design's config files and the bridge mod, or install them"),
            call->game.after(
                {argument("FILE", Console::tr("The design"), call->file),
                 textOption("--to", "DIR", Console::tr("The folder to write into, laid out as the game's"),
                            call->folder),
                 jsonOption(call->asJson)}),
            [call] { return exportDesign(*call); }};
}

} // namespace echelon::cli
