#pragma once

#include "core/control/rule_set.h"
#include "core/model/file_values.h"

#include <QString>

#include <functional>
#include <span>
#include <string>
#include <vector>

// Commands describe themselves here, so that only parser.cpp compiles the heavy argument parser.
namespace echelon::cli {

enum class ExitCode : std::uint8_t { Success = 0, BadInput = 1, WrongCall = 2 };

/// Thrown for a call that the parser alone cannot see is wrong.
struct WrongCall {
    QString cause;
};

struct Option {
    std::string name; ///< "--to", or "FILE" for a positional argument.
    QString help;
    /// Gets the value, and throws WrongCall if it will not do.
    std::function<void(const QString&)> take;
    std::string valueName; ///< Empty for a flag or a positional argument.
    bool required = false;
};

struct Command {
    std::string name;
    QString help;
    std::vector<Option> options;
    /// May throw WrongCall or FileError.
    std::function<ExitCode()> run;
};

Option argument(std::string name, QString help, QString& value);
Option flagOption(std::string name, QString help, bool& isSet);
Option textOption(std::string name, std::string valueName, QString help, QString& value);
Option numberOption(std::string name, QString help, double least, double most, double& value);
Option seedOption(std::uint64_t& seed);
Option rulesOption(RuleSet& rules);
/// The player counts from 1, and `wing` from 0.
Option wingOption(QString help, std::optional<int>& wing);
Option jsonOption(bool& asJson);
Option required(Option option);

/// Reads numbers that colons part, such as "2:0:3". Gives none unless there is one for each limit.
std::vector<int> wholeNumbers(const QString& text, const std::vector<Limits>& limits);

/// Throws WrongCall if the output is the design itself.
void refuseToOverwrite(const QString& design, const QString& output);

[[noreturn]] void refuseChoice(const QString& given, std::span<const std::string_view> keys);

template <class Enum>
Option choiceOption(std::string name, QString help, Enum& value)
{
    const auto take = [&value](const QString& given) {
        const auto chosen = fromKey<Enum>(given.toStdString());
        if (!chosen)
            refuseChoice(given, enumKeys(Enum{}));
        value = *chosen;
    };
    return {std::move(name), std::move(help), take, "NAME"};
}

} // namespace echelon::cli
