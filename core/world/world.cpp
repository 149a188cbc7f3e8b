#include "core/world/world.h"

namespace echelon {

World::World(std::span<const ShipSpec> fleet)
{
    for (const ShipSpec& spec : fleet)
        ships.emplace_back(spec, Side::Friendly);
}

bool World::isUnderFire(UnitIndex unit) const
{
    constexpr int quietTicks = 11;
    return ticksSinceHit(unit) < quietTicks;
}

} // namespace echelon
