#pragma once

#include "core/model/scenario.h"
#include "core/world/ordnance.h"
#include "core/world/proximity.h"
#include "core/world/random.h"
#include "core/world/squadron.h"

namespace echelon {

/// What ships, bases and squadrons have in common.
struct Body {
    Vec2 position;
    Vec2 velocity;
    double radius = 0;
    Side side = Side::Friendly;
    bool isActive = false; ///< Alive and in space.
};

inline Body bodyOf(const Ship& ship)
{
    return {ship.position, ship.velocity, ship.radius, ship.side, ship.isAlive()};
}

inline Body bodyOf(const Squadron& squadron)
{
    return {squadron.position, squadron.velocity, 0, squadron.side, squadron.isFlying()};
}

/// Distances that mean reach or contact count from the hulls' edges.
inline double gapBetween(const Body& first, const Body& second)
{
    return distance(first.position, second.position) - first.radius - second.radius;
}

/// Everything in a battle. Among the ships the fleet comes first and in order, so a fleet index is a
/// ShipIndex; then the hostiles, and last the bases of both sides. The specs must outlive the world.
struct World {
    explicit World(std::span<const ShipSpec> fleet, const BattleSettings& battleSettings = {});

    std::vector<Ship> ships;
    Proximity proximity;
    std::vector<Squadron> squadrons;
    std::vector<Missile> missiles;
    std::vector<Shot> shots;          ///< Those of the last shotSteps steps, oldest first.
    std::vector<ShipIndex> newWrecks; ///< Of the step just flown.
    BattleSettings settings;
    Random random;
    int step = 0;

    int size() const { return static_cast<int>(ships.size()); }
    const Ship& operator[](ShipIndex index) const { return ships[index]; }
    Ship& operator[](ShipIndex index) { return ships[index]; }

    bool isAlive(ShipIndex index) const { return index != noShip && ships[index].isAlive(); }
    bool isDeployed(ShipIndex index) const { return index != noShip && ships[index].isDeployed(); }

    int unitCount() const { return size() + static_cast<int>(squadrons.size()); }
    bool isSquadron(UnitIndex unit) const { return unit >= size(); }
    bool isBase(UnitIndex unit) const { return !isSquadron(unit) && ships[unit].isBase; }
    const Squadron& squadron(UnitIndex unit) const { return squadrons[unit - size()]; }
    Squadron& squadron(UnitIndex unit) { return squadrons[unit - size()]; }
    bool isActive(UnitIndex unit) const
    {
        return isSquadron(unit) ? squadron(unit).isFlying() : isAlive(unit);
    }

    Body body(UnitIndex unit) const
    {
        return isSquadron(unit) ? bodyOf(squadron(unit)) : bodyOf(ships[unit]);
    }

    /// Calls `visit` with the index and body of each active unit of the other side, by rising index.
    void forEachFoeOf(Side side, auto visit) const
    {
        UnitIndex unit = 0;
        const auto visitFoes = [&](const auto& units) {
            for (const auto& each : units) {
                if (const Body other = bodyOf(each); other.side != side && other.isActive)
                    visit(unit, other);
                ++unit;
            }
        };
        visitFoes(ships);
        visitFoes(squadrons);
    }

    const FireRecord& fireRecord(UnitIndex unit) const
    {
        return isSquadron(unit) ? squadron(unit).fire : ships[unit].fire;
    }

    int stepsPerTick() const { return stepsIn(settings.units.tickSeconds); }
    int ticksSinceHit(UnitIndex unit) const { return (step - fireRecord(unit).lastHitStep) / stepsPerTick(); }
    bool isUnderFire(UnitIndex unit) const;

    /// Must follow any change of positions, before the next search.
    void noteMovement() { proximity.update(ships); }

    /// At least the ships that the search reaches, deployed or not, by rising index.
    std::span<const ShipIndex> near(const Search& search, NeighbourList& list) const
    {
        return proximity.find(search, list);
    }
};

} // namespace echelon
