#pragma once

#include "core/model/geometry.h"

#include <array>
#include <compare>

namespace echelon {

constexpr int wingCount = 9;
constexpr int gridSize = 7;
constexpr int minSpacing = 300;
constexpr int maxSpacing = 4000;
constexpr int defaultSpacing = 1500;

/// Counts from 0. Files and players count wings from 1.
using WingIndex = int;

/// Row 0 is the front and column 0 is to port. Cells sort as they are read, row by row.
struct Cell {
    int row = 0;
    int col = 0;

    auto operator<=>(const Cell&) const = default;

    constexpr bool isOnGrid() const { return row >= 0 && row < gridSize && col >= 0 && col < gridSize; }
};

constexpr auto allCells = [] {
    std::array<Cell, std::size_t{gridSize} * gridSize> cells;
    for (int index = 0; index < gridSize * gridSize; ++index)
        cells[index] = {index / gridSize, index % gridSize};
    return cells;
}();

/// The commander flies here, whichever cell names it.
constexpr Cell centreCell{3, 3};

struct Spacing {
    int column = defaultSpacing; ///< su
    int row = defaultSpacing;    ///< su

    bool operator==(const Spacing&) const = default;
};

/// Where a cell's station lies from the commander.
constexpr Offset stationOffset(Cell cell, Spacing spacing)
{
    return {static_cast<double>((centreCell.row - cell.row) * spacing.row),
            static_cast<double>((cell.col - centreCell.col) * spacing.column)};
}

} // namespace echelon
