#include "core/world/contacts.h"

#include <iterator>

namespace echelon {

void Contacts::update(const World& world)
{
    m_neighbours.resize(world.ships.size());
    std::swap(m_touching, m_touchingBefore);
    m_touching.clear();
    for (ShipIndex index = 0; index < world.size(); ++index) {
        const Ship& ship = world[index];
        if (!ship.isLivingFriend())
            continue;
        const Search search{
            .centre = ship.position, .radius = ship.radius, .perRadius = 1, .searcher = index};
        for (const ShipIndex otherIndex : world.near(search, m_neighbours[index])) {
            const Ship& other = world[otherIndex];
            if (otherIndex > index && other.isLivingFriend() &&
                lengthSquared(other.position - ship.position) < squared(ship.radius + other.radius))
                m_touching.push_back({index, otherIndex});
        }
    }
    m_begun.clear();
    std::ranges::set_difference(m_touching, m_touchingBefore, std::back_inserter(m_begun));
}

} // namespace echelon
