#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "core/text/translation.h"

#include <CLI/CLI.hpp>

#include <iostream>

namespace echelon::cli {
namespace {

void addOption(CLI::App& parser, const Option& option)
{
    const auto take = [&option](const std::string& value) {
        try {
            option.take(QString::fromStdString(value));
        } catch (const WrongCall& wrong) {
            throw CLI::ValidationError(option.name, wrong.cause.toStdString());
        }
    };
    const std::string help = option.help.toStdString();
    if (option.name.starts_with('-') && option.valueName.empty()) {
        const auto set = [take] { take({}); };
        parser.add_flag_callback(option.name, set, help);
    } else {
        parser.add_option_function<std::string>(option.name, take, help)
            ->type_name(option.valueName)
            ->required(option.required);
    }
}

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
    const std::vector commands{validateCommand(), ordersCommand(),  simulateCommand(),
                               exportCommand(),   measureCommand(), tuneCommand(),
                               catalogCommand(),  importCommand(),  renderCommand()};

    CLI::App parser(Console::tr("Checks, flies and exports Echelon's formation designs.").toStdString(),
                    "echelon-cli");
    parser.set_version_flag("--version", "Echelon " ECHELON_VERSION);
    parser.require_subcommand(0, 1);
    for (const Command& command : commands) {
        CLI::App* subparser = parser.add_subcommand(command.name, command.help.toStdString());
        for (const Option& option : command.options)
            addOption(*subparser, option);
    }

    // Qt's copy of the arguments is Unicode on every system. The parser takes them last first.
    std::vector<std::string> reversed;
    for (qsizetype index = arguments.size() - 1; index > 0; --index)
        reversed.push_back(arguments[index].toStdString());
    try {
        parser.parse(reversed);
    } catch (const CLI::ParseError& error) {
        return parser.exit(error) == 0 ? ExitCode::Success : ExitCode::WrongCall;
    }

    for (const Command& command : commands) {
        if (parser.got_subcommand(command.name))
            return runGuarded(command);
    }
    std::cerr << parser.help();
    return ExitCode::WrongCall;
}

} // namespace
} // namespace echelon::cli

int main(int argc, char* argv[])
try {
    const QCoreApplication application(argc, argv);
    echelon::installTranslations();
    return static_cast<int>(echelon::cli::run(QCoreApplication::arguments()));
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return EXIT_FAILURE;
}
