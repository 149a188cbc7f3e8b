#include "tests/bench/lattice.h"

#include <random>

namespace echelon::test {

Lattice::Lattice(int count)
{
    std::mt19937 random(1);
    const int perRow = static_cast<int>(std::ceil(std::sqrt(count)));
    side = perRow * latticeSpacing;
    for (int index = 0; index < count; ++index) {
        const auto [row, col] = std::div(index, perRow);
        starts.push_back(Vec2{col + 0.5, row + 0.5} * latticeSpacing);
        HullFigures& figures = ships.emplace_back(ShipSpec{.size = HullSize::Destroyer}).figures;
        figures.collisionRadius = std::uniform_real_distribution(80.0, 300.0)(random);
        figures.maxSpeed = std::uniform_real_distribution(60.0, 150.0)(random);
    }
    goals = starts;
    std::ranges::shuffle(goals, random);
}

} // namespace echelon::test
