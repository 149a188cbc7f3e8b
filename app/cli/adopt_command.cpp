#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/design_input.h"
#include "core/io/design_file.h"
#include "core/text/names.h"
#include "core/text/share_text.h"

#include <nlohmann/json.hpp>

namespace echelon::cli {
namespace {

struct AdoptCall {
    QString code;
    QString file;
    QString output;
    std::optional<WingIndex> wing;
    bool asJson = false;
};

WingIndex wingToFill(const AdoptCall& call, const Layout& layout, const Design& design)
{
    if (!layout.isOneWing() && call.wing)
        throw WrongCall{Console::tr("--wing: the code holds a whole design, not one wing")};
    const auto wing = call.wing ? call.wing : firstEmptyWing(design);
    if (layout.isOneWing() && !wing)
        throw FileError(
            {.file = call.file, .cause = Console::tr("no wing is empty; name one to replace with --wing")});
    return wing.value_or(0);
}

void listOpenSlots(const Design& design, const Adoption& adoption)
{
    for (WingIndex wing = 0; wing < wingCount; ++wing) {
        for (const Slot& slot : design.wings[wing].slots) {
            if (adoption.wing.value_or(wing) == wing && wishOf(slot))
                Console::print(
                    QStringLiteral("%1 %2  %3")
                        .arg(Names::wingKey(wing), Names::of(slot.cell), Names::slot(design, slot)));
        }
    }
}

ExitCode adoptCode(const AdoptCall& call)
{
    refuseToOverwrite(call.file, call.output);
    const auto read = readCode(call.code.toStdString());
    if (const auto* fault = std::get_if<CodeFault>(&read))
        throw FileError({.cause = ShareText::of(*fault)});
    auto design = loadSound(call.file);
    if (!design)
        return ExitCode::BadInput;

    const auto& layout = std::get<Layout>(read);
    const Adoption adoption = adopt(*design, layout, wingToFill(call, layout, *design));
    saveDesign(*design, call.output);
    if (call.asJson) {
        Console::printJson({{"file", call.output.toStdString()},
                            {"wing", adoption.wing ? nlohmann::ordered_json(*adoption.wing + 1) : nullptr},
                            {"filledSlots", adoption.filledSlots},
                            {"openSlots", adoption.openSlots},
                            {"missingEscorts", adoption.missingEscorts},
                            {"spacingTaken", !adoption.otherSpacing}});
    } else {
        Console::print(ShareText::of(adoption).join(u'\n'));
        listOpenSlots(*design, adoption);
    }
    return ExitCode::Success;
}

} // namespace

Command adoptCommand()
{
    const auto call = std::make_shared<AdoptCall>();
    return {"adopt",
            Console::tr("Fit a shared code to a design's deployed ships"),
            {argument("CODE", Console::tr("The code, or a message that holds it"), call->code),
             argument("FILE", Console::tr("The design with your fleet"), call->file),
             required(textOption("-o,--output", "OUT", Console::tr("The design to write"), call->output)),
             wingOption(Console::tr("Put a wing's code here (default: the first empty wing)"), call->wing),
             jsonOption(call->asJson)},
            [call] { return adoptCode(*call); }};
}

} // namespace echelon::cli
