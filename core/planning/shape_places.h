#pragma once

#include "core/model/grid.h"
#include "core/planning/shapes.h"

#include <vector>

namespace echelon {

/// Who belongs in a place.
enum class PlaceKind : std::uint8_t { Gun, Chaser, Support };

struct ShapePlace {
    Cell cell;
    PlaceKind kind = PlaceKind::Gun;
    double rank = 0; ///< Among its kind: from 0 where the enemy comes first, to 1. Mirrored places are level.
    double flank = 0; ///< From 0 at the shape's heart to 1 at its tips.

    bool operator==(const ShapePlace&) const = default;
};

/// What a shape must hold. The centre is the commander's.
struct ShapeNeeds {
    int guns = 0;
    int fastGuns = 0;               ///< How many of those are flankers or phase ships.
    int supports = 0;               ///< Carriers, missile ships and civilians.
    bool sheltersCommander = false; ///< It cannot stand in the line, so the line goes ahead of it.
    bool hasLightGun = false;       ///< If one gun ship is left over, the lightest can be spared astern.
    std::vector<Cell> blocked;      ///< By the commander's escorts.
};

constexpr Cell mirrored(Cell cell)
{
    return {cell.row, gridSize - 1 - cell.col};
}

/// The ways to draw the shape, the plainest first. Each has one place for every ship, and is symmetrical
/// if the shape and the numbers allow. The ships must fit on the grid.
std::vector<std::vector<ShapePlace>> shapeVariants(Shape shape, const ShapeNeeds& needs);

} // namespace echelon
