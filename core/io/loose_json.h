#pragma once

#include <QString>

#include <nlohmann/json_fwd.hpp>

#include <optional>

namespace echelon {

constexpr int maxJsonDepth = 64;
/// A value can take 3 bytes in a file and over 100 in memory, so a limit on the file's size is not enough.
constexpr int maxJsonValues = 1'000'000;

/// Both take the game's loose JSON: # comments, trailing commas, bare words, 0.5f and the like.
enum class JsonDialect : std::uint8_t {
    /// As the game reads it: text after the root is ignored, and // inside the root is an error.
    Game,
    /// Echelon's own files: // and /* */ are comments too, and text after the root is an error, since it
    /// may be the rest of the design behind a stray brace.
    Typed,
};

/// A bare word that is no number, boolean or null becomes a string.
/// Throws a FileError that names `file`, the line and the column.
nlohmann::json parseLooseJson(QStringView text, JsonDialect dialect, const QString& file);

/// Whether one of Echelon's own files has comments. One that does not parse has, if it may.
bool hasComments(QStringView text);

/// A number as the game spells them, such as +10, .5, 05, 1f or 0x1F.
std::optional<double> parseLooseNumber(QStringView word);

} // namespace echelon
