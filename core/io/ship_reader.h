#pragma once

#include "core/io/json_reader.h"

#include <limits>

namespace echelon {

struct Design;

/// Whether a figure beyond its limits refuses the file, or is kept for checkRules() to report.
enum class BadFigures : std::uint8_t { Refuse, Keep };

constexpr Limits anyNumber{std::numeric_limits<double>::lowest(), std::numeric_limits<double>::max()};
constexpr int largestWhole = 1'000'000'000;

ShipSpec readShipSpec(const JsonValue& value, BadFigures badFigures);

/// For a file that states no origins: in an imported design, every id is the game's but those that Echelon
/// makes up.
ShipOrigin impliedOrigin(const Design& design, const ShipId& id);

} // namespace echelon
