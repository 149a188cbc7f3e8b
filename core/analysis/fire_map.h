#pragma once

#include "core/analysis/cover.h"

namespace echelon {

enum class MapKind : std::uint8_t {
    Fire,         ///< Cover::fireAt(): ships turn, and friends block.
    Arcs,         ///< The weapons that must be aimed, with every ship facing ahead.
    PointDefence, ///< Cover::pointDefenceAt()
};

constexpr auto enumKeys(MapKind /*tag*/)
{
    return keyList("fire", "arcs", "pointDefence");
}

/// Square samples of a part of space. Rows run from the front to the back.
struct MapArea {
    Vec2 first;       ///< The sample at the front, to port.
    double pitch = 1; ///< su
    int columns = 0;
    int rows = 0;

    Vec2 pointAt(int column, int row) const { return {first.x + column * pitch, first.y - row * pitch}; }
};

/// Damage per second at each sample, row after row.
std::vector<float> fireMap(const Cover& cover, MapKind kind, const MapArea& area);

} // namespace echelon
