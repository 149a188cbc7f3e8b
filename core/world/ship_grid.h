#pragma once

#include "core/world/ship.h"

#include <array>
#include <span>

namespace echelon {

/// Reaches each ship that is within `radius + perRadius × its radius` of `centre`, now or at any time
/// in the next `seconds`, with the ship and the centre both flying straight on.
struct Search {
    Vec2 centre;
    double radius = 0;
    double perRadius = 0;
    ShipIndex searcher = noShip; ///< Is never reached.
    Vec2 velocity;
    double seconds = 0; ///< Negative to look back in time.
};

/// The ships' motion in single precision, in blocks of neighbours that the processor tests several at once.
class ShipGrid {
public:
    /// No ship has changed by more.
    struct Change {
        double position = 0;
        double velocity = 0;
    };

    /// Well over what single precision loses, this far from the origin.
    static double blurWithin(double range) { return 1 + 1e-6 * range; }

    /// Forms new blocks. The order must hold every ship, by rising x.
    void regroup(std::span<const Ship> ships, std::span<const ShipIndex> order);
    /// Takes the ships' new motion, and leaves each in its block.
    Change follow(std::span<const Ship> ships);

    /// Adds at least the ships that the search reaches, in no order.
    void collect(const Search& search, std::vector<ShipIndex>& found) const;

private:
    static constexpr int blockSize = 16;
    using Lanes = std::array<float, blockSize>;

    struct Motion {
        Lanes x{};
        Lanes y{};
        Lanes velocityX{};
        Lanes velocityY{};
    };

    struct Block {
        // As they stood when the block was formed. Left and right are those of its whole column.
        double left = 0;
        double right = 0;
        double bottom = 0;
        double top = 0;
        int count = 0;
        std::array<ShipIndex, blockSize> ships{};
        Lanes radius{};
        Motion motion;

        /// One bit for each of its ships.
        unsigned reachedBy(const Search& search) const;
    };

    std::vector<Block> m_blocks; ///< Column after column.
    double m_strayed = 0;        ///< No ship is farther outside its block.
    double m_largestRadius = 0;
    double m_largestSpeed = 0;
};

} // namespace echelon
