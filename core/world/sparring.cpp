#include "core/world/sparring.h"

namespace echelon {

void spar(Ship& ship, const Orders& orders, const World& world)
{
    constexpr double fluxPerSecondFiring = 0.05;
    constexpr double fluxPerSecondResting = -0.04;
    constexpr double reloadSeconds = 4;
    constexpr double reachOverRange = 1.2;

    const bool hasTarget = world.isAlive(ship.target);
    const double gap = hasTarget ? distance(world[ship.target].position, ship.position) : 0;
    bool isFiring = false;
    for (std::size_t index = 0; index < ship.weapons.size(); ++index) {
        const Weapon& weapon = ship.spec->weapons[index];
        WeaponState& state = ship.weapons[index];
        state.cooldown = std::max(0.0, state.cooldown - stepSeconds);
        if (!hasTarget || gap > reachOverRange * weapon.range || !ship.hasAmmo(index) ||
            (orders.holdMissiles && weapon.isStrikeMissile()))
            continue;
        isFiring = true;
        if (state.cooldown == 0)
            state = {.ammo = std::max(0, state.ammo - 1), .cooldown = reloadSeconds};
    }
    ship.flux = std::clamp(ship.flux + (isFiring ? fluxPerSecondFiring : fluxPerSecondResting) * stepSeconds,
                           0.0, 1.0);
    if (orders.fighters)
        ship.fightersAttacking = orders.fighters == FighterOrder::Attack;
}

} // namespace echelon
