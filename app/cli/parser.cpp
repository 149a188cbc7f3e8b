#include "app/cli/parser.h"

#include "app/cli/console.h"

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

/// CLI11's own words are English. Subcommands inherit these, so they must be set first.
void translateHelp(CLI::App& parser)
{
    parser.option_defaults()->group(Console::tr("Options").toStdString());
    parser.group(Console::tr("Commands").toStdString());
    parser.set_help_flag("-h,--help", Console::tr("Print this help").toStdString());
    parser.set_version_flag("--version", "Echelon " ECHELON_VERSION,
                            Console::tr("Print the version").toStdString());
    for (const auto& [label, text] : {std::pair{"Usage", Console::tr("Usage")},
                                      {"Positionals", Console::tr("Arguments")},
                                      {"OPTIONS", Console::tr("OPTIONS")},
                                      {"SUBCOMMAND", Console::tr("COMMAND")},
                                      {"REQUIRED", Console::tr("REQUIRED")}})
        parser.get_formatter()->label(label, text.toStdString());
}

QString complaintAbout(const CLI::App& parser, const CLI::Error& error)
{
    QString text = QString::fromUtf8(error.what());
    // These two begin with the option's name, which CLI11 offers in no other way.
    if (dynamic_cast<const CLI::RequiredError*>(&error))
        return Console::tr("%1 is required").arg(text.section(u' ', 0, 0));
    if (dynamic_cast<const CLI::ArgumentMismatch*>(&error))
        return Console::tr("%1 has too few or too many values").arg(text.section(u' ', 0, 0).remove(u':'));
    if (dynamic_cast<const CLI::ExtrasError*>(&error)) {
        QStringList extras;
        std::ranges::transform(parser.remaining(true), std::back_inserter(extras), &QString::fromStdString);
        return Console::tr("not expected: %1").arg(extras.join(u' '));
    }
    return text;
}

std::string failureMessage(const CLI::App* parser, const CLI::Error& error)
{
    return QStringLiteral("%1\n%2\n")
        .arg(complaintAbout(*parser, error), Console::tr("Run with --help for more information."))
        .toStdString();
}

} // namespace

std::variant<Call, ExitCode> parseCall(const std::vector<Command>& commands, const QStringList& arguments)
{
    CLI::App parser(Console::tr("Checks, flies and exports Echelon's formation designs.").toStdString(),
                    "echelon-cli");
    translateHelp(parser);
    parser.failure_message(failureMessage);
    parser.allow_windows_style_options(false); // A path may begin with a slash.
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
        if (parser.got_subcommand(command.name)) {
            const CLI::Option* json = parser.get_subcommand(command.name)->get_option_no_throw("--json");
            return Call{&command, json && !json->empty()};
        }
    }
    std::cerr << parser.help();
    return ExitCode::WrongCall;
}

} // namespace echelon::cli
