#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/design_input.h"
#include "app/cli/install_options.h"
#include "core/bridge/bridge.h"
#include "core/bridge/campaigns.h"
#include "core/bridge/send_history.h"
#include "core/io/json_writer.h"
#include "core/model/assignments.h"

#include <QDir>

namespace echelon::cli {
namespace {

struct ExportCall {
    QString file;
    QString folder;
    InstallOptions game;
    QString save;
    bool replace = false;
    bool asJson = false;
};

void addressTo(const QString& save, Design& design)
{
    const CampaignState state = readSave(save);
    if (state.campaign.playerId == design.campaign.playerId)
        return;
    // Ship ids recur in every campaign, and would mean other ships there.
    const bool namesOtherShips =
        design.campaign.playerId.empty() ? !hasShipsOf(state, design) : !assignments(design).empty();
    if (namesOtherShips) {
        throw FileError(
            {.file = save,
             .cause = Console::tr("the design names ships that are not this campaign's; fit it to "
                                  "this fleet with import --layout")});
    }
    design.campaign = state.campaign;
}

/// Adds the way out to a refusal.
[[noreturn]] void refuseExport(const FileError& error, const QString& advice)
{
    FileMessage message = error.message();
    message.cause += QStringLiteral(". ") + advice;
    throw FileError(message);
}

SendReceipt writeExport(const Design& design, const ExportCall& call)
{
    const SendOptions options{.sender = senderOfFile(call.file), .replace = call.replace};
    try {
        SendReceipt receipt =
            call.game.isGiven() ? Bridge::send(design, call.game.install(), options) : SendReceipt();
        if (!call.folder.isEmpty()) {
            const SendReceipt exported = Bridge::exportTo(design, call.folder, options);
            receipt.files += exported.files;
            receipt.stepsLeft += exported.stepsLeft;
        }
        return receipt;
    } catch (const SendConflict& conflict) {
        refuseExport(conflict,
                     Console::tr("Import the save to take the game's, or give --replace to replace them."));
    } catch (const CampaignNeeded& needed) {
        refuseExport(needed, Console::tr("Name a campaign with --campaign SAVE, or fit the design to its "
                                         "fleet with import --layout."));
    }
}

ExitCode exportDesign(const ExportCall& call)
{
    if (call.folder.isEmpty() && !call.game.isGiven())
        throw WrongCall{Console::tr("give --to DIR to write the files, or --game DIR to install them")};
    auto design = loadSound(call.file);
    if (!design)
        return ExitCode::BadInput;

    if (!call.save.isEmpty())
        addressTo(call.save, *design);
    const SendReceipt receipt = writeExport(*design, call);

    if (call.asJson) {
        const auto toText = std::mem_fn(&QString::toStdString);
        Console::printJson(
            {{"files", jsonList(receipt.files, toText)}, {"stepsLeft", jsonList(receipt.stepsLeft, toText)}});
    } else {
        Console::print(QDir::toNativeSeparators(receipt.files.join(u'\n')));
    }
    for (const QString& step : receipt.stepsLeft)
        Console::tell(step);
    return ExitCode::Success;
}

} // namespace

Command exportCommand()
{
    const auto call = std::make_shared<ExportCall>();
    return {
        "export", Console::tr("Write a design's config files and the bridge mod, or install them"),
        call->game.after(
            {argument("FILE", Console::tr("The design"), call->file),
             textOption("--to", "DIR", Console::tr("The folder to write into, laid out as the game's"),
                        call->folder),
             textOption("--campaign", "SAVE", Console::tr("A save of the campaign that is to get the design"),
                        call->save),
             flagOption("--replace",
                        Console::tr("Replace even wings, escorts and spacing that the design has not seen"),
                        call->replace),
             jsonOption(call->asJson)}),
        [call] { return exportDesign(*call); }};
}

} // namespace echelon::cli
