#pragma once

#include "core/world/world.h"

namespace echelon {

/// What a ship may shoot at. Each weapon takes the first target that it can hit.
struct FireOrders {
    std::span<const UnitIndex> targets;        ///< Ships come before fighters, whatever their order here.
    std::span<const UnitIndex> defenceTargets; ///< Point defence takes missiles, and then these if squadrons.
    bool holdMissiles = false;
};

/// The sustained damage per second of a ship's guns, by what they could do at one moment.
struct GunStatus {
    double bearing = 0; ///< With a ship in range, in the arc and in the clear.
    double held = 0;    ///< With such a ship behind a friend.
};

/// The chance that a shot hits. A beam always does.
double hitChance(double range, double targetRadius, double targetSpeed);
/// A guided missile misses only a ship that is quick for its size.
double guidedHitChance(double targetRadius, double targetTopSpeed);

/// Reloads and fires weapons, for the `seconds` since the unit's last turn. It holds nothing but memory.
class Gunnery {
public:
    GunStatus fireShip(World& world, ShipIndex index, const FireOrders& orders, double seconds);
    static void fireSquadron(World& world, UnitIndex unit, std::span<const UnitIndex> targets,
                             double seconds);

private:
    /// Something near the ship, in the ship's own axes.
    struct Sighting {
        Vec2 centre;
        Vec2 nearEdge;
        double radius = 0;
        int index = 0; ///< Of the unit, or in World::missiles.
    };

    struct Aim {
        const Sighting* target = nullptr;
        bool isHeld = false;
    };

    void lookAround(const World& world, const Ship& ship, const FireOrders& orders);
    void findFriends(const World& world, const Ship& ship);
    Aim aim(const Ship& ship, const MountedWeapon& mount, std::span<const Sighting> targets) const;
    bool defend(World& world, ShipIndex index, std::size_t weapon) const;
    void attack(World& world, ShipIndex index, std::size_t weapon, const FireOrders& orders,
                GunStatus& status) const;

    std::vector<Sighting> m_ships;
    std::vector<Sighting> m_squadrons;
    std::vector<Sighting> m_missiles;
    std::vector<Sighting> m_friends;
};

void forgetOldShots(World& world);

} // namespace echelon
