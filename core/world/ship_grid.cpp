#include "core/world/ship_grid.h"

#include <bit>

namespace echelon {
namespace {

/// The largest of some squares. Compilers vectorise this only on integers, which order as such floats do.
class LargestSquare {
public:
    void add(float x, float y) { m_bits = std::max(m_bits, std::bit_cast<std::int32_t>(x * x + y * y)); }
    double root() const { return std::sqrt(std::bit_cast<float>(m_bits)); }

private:
    std::int32_t m_bits = 0;
};

float single(double value)
{
    return static_cast<float>(value);
}

} // namespace

void ShipGrid::regroup(std::span<const Ship> ships, std::span<const ShipIndex> order)
{
    const auto blocksPerColumn =
        static_cast<std::size_t>(std::ceil(std::sqrt(static_cast<double>(order.size()) / blockSize)));
    m_blocks.clear();
    std::vector<std::pair<double, ShipIndex>> column;
    while (!order.empty()) {
        column.clear();
        for (const ShipIndex ship : order.first(std::min(order.size(), blocksPerColumn * blockSize)))
            column.emplace_back(ships[ship].position.y, ship);
        const double left = ships[column.front().second].position.x;
        const double right = ships[column.back().second].position.x;
        order = order.subspan(column.size());

        std::ranges::sort(column, {}, [](const auto& entry) { return entry.first; });
        for (std::size_t place = 0; const auto& [y, ship] : column) {
            if (place++ % blockSize == 0)
                m_blocks.push_back({.left = left, .right = right, .bottom = y});
            Block& block = m_blocks.back();
            block.top = y;
            block.ships[block.count] = ship;
            block.radius[block.count++] = single(ships[ship].radius);
            m_largestRadius = std::max(m_largestRadius, ships[ship].radius);
        }
    }
    follow(ships);
    m_strayed = 0;
}

ShipGrid::Change ShipGrid::follow(std::span<const Ship> ships)
{
    LargestSquare farthest;
    LargestSquare sharpest;
    LargestSquare fastest;
    for (Block& block : m_blocks) {
        const Motion before = block.motion;
        Motion& now = block.motion;
        for (int lane = 0; lane < block.count; ++lane) {
            const Ship& ship = ships[block.ships[lane]];
            now.x[lane] = single(ship.position.x);
            now.y[lane] = single(ship.position.y);
            now.velocityX[lane] = single(ship.velocity.x);
            now.velocityY[lane] = single(ship.velocity.y);
        }
        for (int lane = 0; lane < blockSize; ++lane) {
            farthest.add(now.x[lane] - before.x[lane], now.y[lane] - before.y[lane]);
            sharpest.add(now.velocityX[lane] - before.velocityX[lane],
                         now.velocityY[lane] - before.velocityY[lane]);
            fastest.add(now.velocityX[lane], now.velocityY[lane]);
        }
    }
    const Change change{farthest.root(), sharpest.root()};
    m_strayed += change.position;
    m_largestSpeed = fastest.root();
    return change;
}

// Whether each ship's path, as the centre sees it, comes within reach. It neither divides nor branches.
unsigned ShipGrid::Block::reachedBy(const Search& search) const
{
    constexpr float nudge = 0.01F; // su: gives a direction to a path of no length.
    static constexpr auto bits = [] {
        std::array<unsigned, blockSize> table{};
        for (int lane = 0; lane < blockSize; ++lane)
            table[lane] = 1U << lane;
        return table;
    }();

    const float seconds = single(search.seconds);
    unsigned reached = 0;
    for (int lane = 0; lane < blockSize; ++lane) {
        const float startX = motion.x[lane] - single(search.centre.x);
        const float startY = motion.y[lane] - single(search.centre.y);
        const float pathX = (motion.velocityX[lane] - single(search.velocity.x)) * seconds + nudge;
        const float pathY = (motion.velocityY[lane] - single(search.velocity.y)) * seconds;
        const float reach = single(search.radius) + single(search.perRadius) * radius[lane];
        // The next three are distances times the path's length.
        const float pathSquared = pathX * pathX + pathY * pathY;
        const float pastMiddle =
            std::abs(startX * pathX + startY * pathY + pathSquared / 2) - pathSquared / 2;
        const float pastEnd = (pastMiddle + std::abs(pastMiddle)) / 2;
        const float aside = startX * pathY - startY * pathX;
        const bool isReached = aside * aside + pastEnd * pastEnd <= reach * reach * pathSquared;
        reached |= bits[lane] & (isReached ? ~0U : 0U);
    }
    return reached & ((1U << count) - 1);
}

void ShipGrid::collect(const Search& search, std::vector<ShipIndex>& found) const
{
    // A box around the centre's path holds every ship that could be reached.
    const Vec2 halfPath = search.velocity * (search.seconds / 2);
    const Vec2 middle = search.centre + halfPath;
    const double border = search.radius + search.perRadius * m_largestRadius +
                          std::abs(search.seconds) * m_largestSpeed + m_strayed;
    Vec2 half{std::abs(halfPath.x) + border, std::abs(halfPath.y) + border};
    const double blur = blurWithin(atLeastLengthOf(middle) + atLeastLengthOf(half));
    half += {blur, blur};
    Search wider = search;
    wider.radius += blur;

    const Vec2 low = middle - half;
    const Vec2 high = middle + half;
    auto block = std::ranges::partition_point(m_blocks, [&](const Block& b) { return b.right < low.x; });
    for (; block != m_blocks.end() && block->left <= high.x; ++block) {
        if (block->top < low.y || block->bottom > high.y)
            continue;
        for (unsigned reached = block->reachedBy(wider); reached != 0; reached &= reached - 1) {
            if (const ShipIndex ship = block->ships[std::countr_zero(reached)]; ship != search.searcher)
                found.push_back(ship);
        }
    }
}

} // namespace echelon
