#include "app/cli/command.h"

#include "app/cli/console.h"
#include "core/text/names.h"

#include <QDir>
#include <QFileInfo>

namespace echelon::cli {

Option argument(std::string name, QString help, QString& value)
{
    return required(textOption(std::move(name), {}, std::move(help), value));
}

Option flagOption(std::string name, QString help, bool& isSet)
{
    return {std::move(name), std::move(help), [&isSet](const QString&) { isSet = true; }};
}

Option textOption(std::string name, std::string valueName, QString help, QString& value)
{
    const auto take = [&value](const QString& given) {
        if (given.isEmpty())
            throw WrongCall{Console::tr("the value cannot be empty")};
        value = given;
    };
    return {std::move(name), std::move(help), take, std::move(valueName)};
}

Option numberOption(std::string name, QString help, double least, double most, double& value)
{
    const auto take = [&value, least, most](const QString& given) {
        bool isNumber = false;
        value = given.toDouble(&isNumber);
        if (!isNumber || !(value >= least && value <= most)) {
            throw WrongCall{Console::tr("expected a number from %1 to %2, but found \"%3\"")
                                .arg(QString::number(least), QString::number(most), given)};
        }
    };
    return {std::move(name), std::move(help), take, "N"};
}

Option seedOption(std::uint64_t& seed)
{
    const auto take = [&seed](const QString& given) {
        bool isNumber = false;
        seed = given.toULongLong(&isNumber);
        if (!isNumber)
            throw WrongCall{Console::tr("expected a whole number from 0 up, but found \"%1\"").arg(given)};
    };
    return {"--seed", Console::tr("The same seed gives the same result (default %1)").arg(seed), take, "N"};
}

Option rulesOption(RuleSet& rules)
{
    return choiceOption("--rules", Console::tr("released (default) or documented"), rules);
}

Option wingOption(QString help, std::optional<int>& wing)
{
    const auto take = [&wing](const QString& text) {
        const auto numbers = wholeNumbers(text, {{1, wingCount}});
        if (numbers.empty())
            throw WrongCall{Console::tr("expected a wing from 1 to 9, but found \"%1\"").arg(text)};
        wing = numbers.front() - 1;
    };
    return {"--wing", std::move(help), take, "N"};
}

Option jsonOption(bool& asJson)
{
    return flagOption("--json", Console::tr("Print the result as JSON"), asJson);
}

Option required(Option option)
{
    option.required = true;
    return option;
}

std::vector<int> wholeNumbers(const QString& text, const std::vector<Limits>& limits)
{
    const QStringList parts = text.split(u':');
    if (parts.size() != std::ssize(limits))
        return {};
    std::vector<int> numbers;
    for (const auto& [least, most] : limits) {
        bool isNumber = false;
        numbers.push_back(parts[std::ssize(numbers)].toInt(&isNumber));
        if (!isNumber || numbers.back() < least || numbers.back() > most)
            return {};
    }
    return numbers;
}

void refuseToOverwrite(const QString& design, const QString& output)
{
    if (const QFileInfo file(output); file.exists() && file == QFileInfo(design))
        throw WrongCall{Console::tr("%1 would overwrite the design").arg(QDir::toNativeSeparators(output))};
}

void refuseChoice(const QString& given, std::span<const std::string_view> keys)
{
    QStringList names;
    std::ranges::transform(keys, std::back_inserter(names), toQString);
    throw WrongCall{
        Console::tr("expected one of %1, but found \"%2\"").arg(names.join(QStringLiteral(", ")), given)};
}

} // namespace echelon::cli
