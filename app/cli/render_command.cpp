#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/design_input.h"
#include "app/cli/install_options.h"
#include "core/io/design_file.h"
#include "widgets/sharing/picture_format.h"

#include <QDir>
#include <QProcess>
#include <QTemporaryDir>

#include <nlohmann/json.hpp>

namespace echelon::cli {
namespace {

struct RenderCall {
    QString file;
    QString output;
    std::optional<WingIndex> wing;
    QString member;
    bool isWhole = false;
    InstallOptions game;
    bool asJson = false;
};

/// Names what to draw, as echelon-render takes it.
QStringList subjectOf(const RenderCall& call, const Design& design)
{
    if (call.isWhole)
        return {QStringLiteral("all"), QString()};
    if (call.wing) {
        if (design.wings[*call.wing].slots.empty())
            Console::tell({Severity::Warning,
                           {call.file, {}, Console::tr("wing %1 holds no slots").arg(*call.wing + 1)}});
        return {QStringLiteral("wing"), QString::number(*call.wing)};
    }
    const EscortGroup* group = design.groupOf(call.member.toStdString());
    if (!group)
        throw FileError(
            {call.file, {}, Console::tr("no escort group has a ship with the id \"%1\"").arg(call.member)});
    return {QStringLiteral("group"), QString::number(group - design.escortGroups.data())};
}

/// Drawing needs Qt's GUI libraries. They live in a program of their own, so that no other command
/// waits for them to load.
bool runRenderer(const QStringList& arguments)
{
    QProcess renderer;
    renderer.setProcessChannelMode(QProcess::ForwardedOutputChannel);
    renderer.start(QDir(QCoreApplication::applicationDirPath()).filePath(QStringLiteral("echelon-render")),
                   arguments);
    if (!renderer.waitForFinished(-1) || renderer.exitStatus() != QProcess::NormalExit)
        throw FileError({.file = renderer.program(), .cause = renderer.errorString()});
    if (const QString message = QString::fromUtf8(renderer.readAllStandardError()).trimmed();
        !message.isEmpty())
        Console::tell(message);
    return renderer.exitCode() == EXIT_SUCCESS;
}

ExitCode render(const RenderCall& call)
{
    if (std::ranges::count(std::array{call.wing.has_value(), !call.member.isEmpty(), call.isWhole}, true) !=
        1)
        throw WrongCall{Console::tr("give one of --wing, --escorts and --all")};
    if (!pictureFormatOf(call.output))
        throw WrongCall{QStringLiteral("-o: ") + wrongPictureSuffixText()};
    refuseToOverwrite(call.file, call.output);
    const GameInstall game = call.game.isGiven() ? call.game.install() : GameInstall();
    const auto design = loadSound(call.file);
    if (!design)
        return ExitCode::BadInput;
    // The renderer cannot read a pipe again, and its standard input is not ours, so it gets a copy.
    const QTemporaryDir folder;
    if (!folder.isValid())
        throw FileError({.file = QDir::tempPath(), .cause = folder.errorString()});
    const QString copy = folder.filePath(QStringLiteral("design.formation.json"));
    saveDesign(*design, copy);
    if (!runRenderer(QStringList{copy, call.output, game.core, game.mods} + subjectOf(call, *design)))
        return ExitCode::BadInput;
    if (call.asJson)
        Console::printJson({{"file", call.output.toStdString()}});
    else
        Console::print(QDir::toNativeSeparators(call.output));
    return ExitCode::Success;
}

} // namespace

Command renderCommand()
{
    const auto call = std::make_shared<RenderCall>();
    return {
        "render", Console::tr("Draw a wing, an escort group or the whole design"),
        call->game.after(
            {argument("FILE", Console::tr("The design"), call->file),
             wingOption(Console::tr("Draw this wing"), call->wing),
             textOption("--escorts", "ID", Console::tr("Draw the escort group that this ship is in"),
                        call->member),
             flagOption("--all",
                        Console::tr("Draw all wings and escorts with the ships and the code, for a forum"),
                        call->isWhole),
             required(textOption("-o,--output", "OUT",
                                 hasSvgPictures ? Console::tr("The .png or .svg file to write")
                                                : Console::tr("The .png file to write"),
                                 call->output)),
             jsonOption(call->asJson)}),
        [call] { return render(*call); }};
}

} // namespace echelon::cli
