#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/install_options.h"
#include "core/base/find.h"
#include "core/io/files.h"
#include "core/io/json_writer.h"
#include "core/planning/fleet_mapping.h"
#include "core/saves/campaign_import.h"
#include "core/saves/luna_settings.h"
#include "core/saves/saves.h"
#include "core/text/breach_text.h"
#include "core/text/names.h"

#include <QDir>
#include <QFileInfo>

namespace echelon::cli {
namespace {

struct ImportCall {
    QString save;
    QString output;
    QString layout;
    InstallOptions game;
    bool replace = false;
    bool asJson = false;
};

Design importedDesign(const ImportCall& call)
{
    GameInstall install = call.game.install();
    // A save that was copied from elsewhere may have brought its spacing along.
    if (install.saves.isEmpty() || !QFileInfo::exists(LunaSettings::pathIn(install)))
        install.saves = savesFolderOf(call.save);
    const CampaignState state = readSave(call.save);
    const Catalog catalog = call.game.isGiven() ? loadCatalog(install) : Catalog();
    LoadedDesign imported = importCampaign(state, catalog, install);

    for (const Warnings& warnings : {catalog.warnings, imported.warnings}) {
        for (const FileMessage& warning : warnings)
            Console::tell({Severity::Warning, warning});
    }
    if (!call.game.isGiven())
        Console::tell(Console::tr("Add --game DIR to get the ships' real sizes, figures and weapons."));
    return std::move(imported.design);
}

Design withLayoutOf(const QString& file, const Design& imported)
{
    LoadedDesign layout = loadDesign(file);
    for (const FileMessage& warning : layout.warnings)
        Console::tell({Severity::Warning, warning});
    Design design = std::move(layout.design);
    if (sharesCampaign(design, imported))
        refreshFleet(design, imported);
    else
        mapOntoFleet(design, imported);
    for (const ShipId& id : lostShips(design)) {
        Console::tell(
            {Severity::Warning,
             {file, Names::ship(design, id), Console::tr("no ship of this fleet takes its slots")}});
    }
    return design;
}

/// True if `design` lacks a wing, a group, a scenario or an edited ship of `old`.
bool discardsWorkOf(const Design& old, const Design& design)
{
    for (WingIndex wing = 0; wing < wingCount; ++wing) {
        if (old.wings[wing] != Wing() && old.wings[wing] != design.wings[wing])
            return true;
    }
    for (const ShipSpec& ship : old.fleet) {
        const bool wasAdded = ship.origin == ShipOrigin::AddedByHand && !old.campaign.playerId.empty();
        const bool wasEdited = !ship.typedFigures.empty() || ship.gameArms || ship.chosenRole;
        if ((wasAdded || wasEdited) && !contains(design.fleet, ship))
            return true;
    }
    const auto lacksAny = [](const auto& kept, const auto& items) {
        return !std::ranges::all_of(items, [&](const auto& item) { return contains(kept, item); });
    };
    return lacksAny(design.escortGroups, old.escortGroups) || lacksAny(design.scenarios, old.scenarios);
}

void refuseToDiscardWork(const ImportCall& call, const Design& design)
{
    const QFileInfo output(call.output);
    if (call.replace || !output.isFile() || output.size() == 0 || output == QFileInfo(call.layout))
        return;
    if (Files::isCampaignSave(call.output))
        return; // The write refuses it, and --replace is no way round that.
    // A file that cannot be read may be a design with one typing mistake.
    Warnings faults;
    bool discards = true;
    orWarn(faults, [&] { discards = discardsWorkOf(loadDesign(call.output).design, design); });
    if (!discards)
        return;
    throw FileError(
        {.file = call.output,
         .cause = faults.empty()
                      ? Console::tr("this design has wings, escorts, scenarios or edited ships that would be "
                                    "lost. Name it with --layout too, to keep them, or give --replace.")
                      : Console::tr("this file exists, and cannot be read as a design. Give --replace to "
                                    "write over it.")});
}

ExitCode importSave(const ImportCall& call)
{
    if (isPartOfSave(call.output, call.save))
        throw FileError({.file = call.output,
                         .cause = Console::tr("is part of the save, which Echelon never writes to")});
    const Design imported = importedDesign(call);
    const Design design = call.layout.isEmpty() ? imported : withLayoutOf(call.layout, imported);
    refuseToDiscardWork(call, design);
    saveDesign(design, call.output);

    // The import has succeeded all the same: what ordinary play left behind is there to be mended.
    const std::vector<Breach> breaches = checkRules(design);
    for (const Breach& breach : breaches)
        Console::tell(
            {Severity::Warning, {call.output, BreachText::place(breach), BreachText::cause(design, breach)}});
    if (hasErrors(breaches))
        Console::tell(Console::tr("The design breaks rules, and must be fixed before it can be exported."));

    if (call.asJson) {
        Console::printJson({{"file", call.output.toStdString()},
                            {"ships", design.fleet.size()},
                            {"standIns", std::ranges::count(design.fleet, true, &ShipSpec::standIn)},
                            {"wings", design.usedWings().size()},
                            {"escortGroups", design.escortGroups.size()},
                            {"valid", !hasErrors(breaches)}});
    } else {
        Console::print(Console::tr("%1: ships %2, wings %3, escort groups %4")
                           .arg(QDir::toNativeSeparators(call.output), QString::number(design.fleet.size()),
                                QString::number(design.usedWings().size()),
                                QString::number(design.escortGroups.size())));
    }
    return ExitCode::Success;
}

} // namespace

Command importCommand()
{
    const auto call = std::make_shared<ImportCall>();
    return {
        "import", Console::tr("Make a design from a save's fleet, wings and escorts"),
        call->game.after(
            {argument("SAVE", Console::tr("A save's folder, campaign.xml or campaign.zip"), call->save),
             required(textOption("-o,--output", "FILE", Console::tr("The design to write"), call->output)),
             textOption("--layout", "FILE",
                        Console::tr("Keep this design's wings and escorts, and put the save's ships in them"),
                        call->layout),
             flagOption("--replace", Console::tr("Write over a design that has wings"), call->replace),
             jsonOption(call->asJson)}),
        [call] { return importSave(*call); }};
}

} // namespace echelon::cli
