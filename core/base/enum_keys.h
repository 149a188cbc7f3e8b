#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <string_view>

// An enum gets its names for files and the command line from a function
// `constexpr auto enumKeys(TheEnum)` beside it, which lists them in the enumerators' order.
namespace echelon {

template <class... Text>
constexpr auto keyList(Text... keys)
{
    return std::array{std::string_view(keys)...};
}

template <class Enum>
constexpr std::string_view keyOf(Enum value)
{
    return enumKeys(value)[static_cast<std::size_t>(value)];
}

template <class Enum>
constexpr auto allOf()
{
    std::array<Enum, enumKeys(Enum{}).size()> values{};
    for (std::size_t index = 0; index < values.size(); ++index)
        values[index] = static_cast<Enum>(index);
    return values;
}

/// Keys are ASCII, so this needs no locale.
constexpr bool sameKey(std::string_view a, std::string_view b)
{
    constexpr auto lower = [](char letter) { return letter >= 'A' && letter <= 'Z' ? letter + 32 : +letter; };
    return std::ranges::equal(a, b, {}, lower, lower);
}

template <class Enum>
constexpr std::optional<Enum> fromKey(std::string_view key)
{
    for (const Enum value : allOf<Enum>()) {
        if (sameKey(keyOf(value), key))
            return value;
    }
    return std::nullopt;
}

/// A table with one entry for each value of an enum.
template <class Enum, class Value>
struct EnumTable {
    std::array<Value, enumKeys(Enum{}).size()> values;

    constexpr const Value& operator[](Enum key) const { return values[static_cast<std::size_t>(key)]; }
    constexpr Value& operator[](Enum key) { return values[static_cast<std::size_t>(key)]; }
};

} // namespace echelon
