#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/parser.h"
#include "core/text/language.h"
#include "core/text/translation.h"

#include <iostream>

namespace echelon::cli {
namespace {

ExitCode runGuarded(const Command& command)
{
    try {
        const ExitCode code = command.run();
        if (!std::cout.flush())
            throw FileError({.cause = Console::tr("the result could not be written to standard output")});
        return code;
    } catch (const WrongCall& wrong) {
        Console::tell({Severity::Error, {.cause = wrong.cause}});
        return ExitCode::WrongCall;
    } catch (const FileError& error) {
        Console::tell({Severity::Error, error.message()});
        return ExitCode::BadInput;
    }
}

ExitCode run(const QStringList& arguments)
{
    const std::vector commands{validateCommand(), ordersCommand(),  simulateCommand(), exportCommand(),
                               measureCommand(),  coverCommand(),   trialCommand(),    suggestCommand(),
                               tuneCommand(),     catalogCommand(), importCommand(),   renderCommand(),
                               shareCommand(),    adoptCommand()};

    const auto parsed = parseCall(commands, arguments);
    if (const auto* code = std::get_if<ExitCode>(&parsed))
        return *code;
    const Call& call = std::get<Call>(parsed);
    // JSON quotes messages, and scripts must get the same bytes in every locale.
    if (call.wantsJson)
        installTranslations(Language::english());
    return runGuarded(*call.command);
}

} // namespace
} // namespace echelon::cli

int main(int argc, char* argv[])
try {
    const QCoreApplication application(argc, argv);
    echelon::cli::Console::prepare();
    echelon::installTranslations(echelon::Language::ofLocale());
    return static_cast<int>(echelon::cli::run(QCoreApplication::arguments()));
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return EXIT_FAILURE;
}
