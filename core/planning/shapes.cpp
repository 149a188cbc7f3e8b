#include "core/planning/shapes.h"

#include "core/model/assignments.h"

#include <tuple>

namespace echelon {
namespace {

/// The smallest square or circle around the commander that holds the ships in one rank, if any does.
int outlineRadius(int count, int cellsAtRadiusOne, int cellsAtRadiusTwo)
{
    if (count <= cellsAtRadiusOne)
        return 1;
    return count <= cellsAtRadiusTwo ? 2 : 3;
}

/// Orders ranks at depths 0, 1, -1, 2, -2…
int alternating(int depth)
{
    return 2 * std::abs(depth) - (depth > 0 ? 1 : 0);
}

struct FillOrder {
    double rank = 0;  ///< How far the cell is from the shape's outline.
    double along = 0; ///< Its turn within that rank.
};

/// Corners, then the middles of the sides, then the rest, so that a part-filled outline stays even.
double spreadAround(int ahead, int side)
{
    if (std::abs(ahead) == side)
        return 0;
    return ahead == 0 || side == 0 ? 1 : 1 + std::min(std::abs(ahead), side);
}

FillOrder fillOrder(Shape shape, int ahead, int starboard, int count)
{
    const int side = std::abs(starboard);
    const double range = std::hypot(ahead, starboard);
    const auto order = [](double rank, double along) { return FillOrder{rank, along}; };
    switch (shape) {
    case Shape::Line:
        return order(alternating(-ahead), side);
    case Shape::Wall: {
        // Two deep and ahead of the commander, before it grows a third rank.
        const bool inWall = ahead == 1 || ahead == 2;
        return inWall ? order(0, 2 * side + ahead) : order(alternating(2 * ahead - 3), side);
    }
    case Shape::Wedge: {
        const int behindEdge = 2 - side - ahead;
        return order(behindEdge >= 0 ? behindEdge : gridSize - behindEdge, side);
    }
    case Shape::Echelon:
        return order(alternating(-ahead - starboard), range);
    case Shape::Column:
        return order(side, std::abs(ahead));
    case Shape::Box:
        return order(alternating(outlineRadius(count, 8, 16) - std::max(std::abs(ahead), side)),
                     spreadAround(ahead, side));
    case Shape::Ring:
        return order(alternating(outlineRadius(count, 0, 12) - static_cast<int>(std::lround(range))),
                     spreadAround(ahead, side));
    case Shape::Crescent: {
        // A bowl open to the front, with the commander inside it.
        constexpr std::array curve{-1, -1, 0, 1};
        const int behindCurve = curve[side] - ahead;
        const bool isHorn = side == 3 && ahead == 2;
        return order(isHorn ? 0.5 : (behindCurve >= 0 ? behindCurve : gridSize - behindCurve), side);
    }
    }
    return {};
}

} // namespace

std::vector<Cell> shapeCells(Shape shape, int count)
{
    std::vector<Cell> cells(allCells.begin(), allCells.end());
    std::erase(cells, centreCell);
    std::ranges::stable_sort(cells, {}, [&](Cell cell) {
        const FillOrder order = fillOrder(shape, centreCell.row - cell.row, cell.col - centreCell.col, count);
        return std::tuple(order.rank, order.along);
    });
    cells.resize(std::clamp<std::size_t>(count, 0, cells.size()));
    return cells;
}

void fillShape(Design& design, WingIndex wing, Shape shape, Tightness tightness)
{
    auto assigned = assignments(design);
    std::vector<const ShipSpec*> ships;
    for (const ShipSpec& ship : design.fleet) {
        if (!ship.flagship && !assigned[ship.id].isInGroup())
            ships.push_back(&ship);
    }
    if (ships.empty())
        return;
    std::ranges::stable_sort(ships, std::greater(), &ShipSpec::size);

    Wing& filled = design.wings[wing];
    std::vector<Slot> slots;
    for (const Cell cell : shapeCells(shape, static_cast<int>(ships.size()))) {
        const ShipId& ship = ships[slots.size()]->id;
        const Slot* old = filled.slotOf(ship);
        slots.push_back(old ? *old : Slot{.occupant = {.shipId = ship}, .tightness = tightness});
        slots.back().cell = cell;
    }
    filled.slots = std::move(slots);
    filled.sortSlots();
}

} // namespace echelon
