#include "core/world/world.h"

namespace echelon {

World::World(std::span<const ShipSpec> fleet, const BattleSettings& battleSettings)
    : settings(battleSettings)
{
    ships.reserve(fleet.size());
    for (const ShipSpec& spec : fleet) {
        ships.emplace_back(spec, Side::Friendly, settings.units).presence =
            spec.deployed ? Presence::Alive : Presence::NotDeployed;
    }
}

bool World::isUnderFire(UnitIndex unit) const
{
    constexpr int quietTicks = 11;
    return ticksSinceHit(unit) < quietTicks;
}

} // namespace echelon
