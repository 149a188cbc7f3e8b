#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <string_view>
#include <utility>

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

/// The compiler spells an enumerator by its name, and any other value as a number.
template <auto Value>
constexpr bool isEnumerator()
{
#ifdef __GNUC__
    constexpr std::string_view signature = __PRETTY_FUNCTION__; // "… [Value = 4]"
    constexpr char last = signature[signature.size() - 2];
    return last < '0' || last > '9';
#else
    return false;
#endif
}

template <class Enum>
constexpr std::size_t countOf()
{
    constexpr std::size_t count = enumKeys(Enum{}).size();
    static_assert(!isEnumerator<static_cast<Enum>(count)>(), "enumKeys() lacks the key of an enumerator");
    return count;
}

template <class Enum>
constexpr auto allOf()
{
    std::array<Enum, countOf<Enum>()> values{};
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

template <class Enum, class Value, class Indices = std::make_index_sequence<countOf<Enum>()>>
struct EnumTable;

/// A table with one entry for each value of an enum. A list of too few or too many does not compile.
template <class Enum, class Value, std::size_t... Index>
struct EnumTable<Enum, Value, std::index_sequence<Index...>> {
    template <std::size_t>
    using Entry = Value;

    constexpr EnumTable() = default;
    constexpr EnumTable(Entry<Index>... entries)
        : values{std::move(entries)...}
    {
    }

    bool operator==(const EnumTable&) const = default;

    constexpr const Value& operator[](Enum key) const { return values[static_cast<std::size_t>(key)]; }
    constexpr Value& operator[](Enum key) { return values[static_cast<std::size_t>(key)]; }

    std::array<Value, sizeof...(Index)> values{};
};

} // namespace echelon
