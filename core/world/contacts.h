#pragma once

#include "core/world/world.h"

namespace echelon {

/// Finds the living friendly ships whose collision circles overlap.
class Contacts {
public:
    void update(const World& world);

    /// Both are sorted.
    std::span<const ShipPair> touching() const { return m_touching; }
    std::span<const ShipPair> begun() const { return m_begun; }

private:
    std::vector<ShipPair> m_touching;
    std::vector<ShipPair> m_touchingBefore;
    std::vector<ShipPair> m_begun;
};

} // namespace echelon
