#pragma once

#include "core/world/world.h"

namespace echelon {

/// By their outlines. A ship with no outline counts by its collision circle.
bool hullsOverlap(const Ship& first, const Ship& second);

/// Finds the living friendly ships whose collision circles overlap, and those whose hulls do.
class Contacts {
public:
    void update(const World& world);

    /// Circles. Every list is sorted.
    std::span<const ShipPair> touching() const { return m_circles.now; }
    std::span<const ShipPair> begun() const { return m_circles.begun; }
    std::span<const ShipPair> hullsTouching() const { return m_hulls.now; }
    std::span<const ShipPair> hullsBegun() const { return m_hulls.begun; }

private:
    struct Pairs {
        std::vector<ShipPair> now;
        std::vector<ShipPair> before;
        std::vector<ShipPair> begun;

        void startStep();
        void add(ShipPair pair);
    };

    Pairs m_circles;
    Pairs m_hulls;
};

} // namespace echelon
