#pragma once

#include "core/base/enum_keys.h"

#include <cstdint>
#include <initializer_list>
#include <type_traits>

namespace echelon {

/// A set of an enum's values, one bit for each.
template <class Enum>
class EnumSet {
public:
    constexpr EnumSet() = default;
    constexpr EnumSet(std::initializer_list<Enum> values)
    {
        for (const Enum value : values)
            add(value);
    }

    bool operator==(const EnumSet&) const = default;

    constexpr bool isEmpty() const { return m_bits == 0; }
    constexpr bool has(Enum value) const { return (m_bits & bit(value)) != 0; }
    constexpr void add(Enum value) { m_bits |= bit(value); }
    /// Without a branch.
    constexpr void addIf(bool condition, Enum value)
    {
        m_bits |= static_cast<Bits>(static_cast<unsigned>(condition) * bit(value));
    }
    constexpr EnumSet without(EnumSet others) const
    {
        others.m_bits = m_bits & static_cast<Bits>(~others.m_bits);
        return others;
    }

private:
    static constexpr std::size_t valueCount = countOf<Enum>();
    static_assert(valueCount <= 32);
    using Bits = std::conditional_t<valueCount <= 16, std::uint16_t, std::uint32_t>;

    static constexpr Bits bit(Enum value) { return static_cast<Bits>(1U << static_cast<unsigned>(value)); }

    Bits m_bits = 0;
};

} // namespace echelon
