#pragma once

#include "core/base/enum_keys.h"

#include <cstdint>

namespace echelon {

enum class Shape : std::uint8_t {
    Line,
    Wall,
    Wedge,
    Echelon,
    Column,
    Box,
    Ring,
    Crescent,
    RefusedFlank,
    Pursuit,
};

constexpr auto enumKeys(Shape /*tag*/)
{
    return keyList("line", "wall", "wedge", "echelon", "column", "box", "ring", "crescent", "refused-flank",
                   "pursuit");
}

} // namespace echelon
