#pragma once

#include "core/planning/layout.h"

#include <variant>

// A layout as one line of text. It has only letters and digits, which no chat or forum rewrites.
// docs/file-format.md gives the format.
namespace echelon {

constexpr std::size_t longestCode = 3800;
/// Of a message that has a code somewhere in it.
constexpr std::size_t longestCodeMessage = 20'000;

enum class CodeFault : std::uint8_t { NoCode, TooLong, CutShort, Damaged, NewerFormat };

/// None if it would be over longestCode, which takes hundreds of ships.
std::optional<std::string> writeCode(const Layout& layout);

/// Finds the first sound code in UTF-8 text. Spaces, line breaks and marks of quotation may lie within it.
std::variant<Layout, CodeFault> readCode(std::string_view text);

/// Puts the tag, length and check digits around a code's body.
std::string sealCode(std::string_view body);

} // namespace echelon
