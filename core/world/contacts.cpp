#include "core/world/contacts.h"

#include <iterator>

namespace echelon {

void Contacts::update(const World& world)
{
    std::swap(m_touching, m_touchingBefore);
    m_touching.clear();
    for (const ShipPair pair : world.proximity.closePairs()) {
        if (overlap(world[pair.first], world[pair.second]) && world[pair.first].isLivingFriend() &&
            world[pair.second].isLivingFriend())
            m_touching.push_back(pair);
    }
    m_begun.clear();
    std::ranges::set_difference(m_touching, m_touchingBefore, std::back_inserter(m_begun));
}

} // namespace echelon
