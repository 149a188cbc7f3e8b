#pragma once

#include "core/control/controller.h"
#include "core/sim/hostile_helms.h"
#include "core/sim/order_of_battle.h"
#include "core/world/impacts.h"

namespace echelon {

/// The part of a run that only a battle has: waves, pilots, weapons and fighters.
class Battle {
public:
    /// The order of battle must outlive the battle and its copies.
    Battle(const OrderOfBattle& order, Random random);

    /// Deploys the second waves that are due, and returns their ships.
    std::vector<ShipIndex> admitSecondWaves(World& world) const;
    /// Before the first hook. Each pilot thinks once a tick, spread over the steps.
    void think(World& world, const Controller& controller, ShipIndex player);
    /// Between the hooks: the ship's own pilot gives its commands.
    void steer(const World& world, ShipIndex index, Orders& orders);
    /// After the second hook: everything fires, moves and collides.
    void resolve(World& world, std::span<const Orders> orders);

    const CombatPilot& pilot(UnitIndex unit) const { return m_pilots[unit]; }
    /// What the ship's own pilot steered for in the step just flown. None if it left the helm to others.
    const std::optional<DesiredMotion>& desiredMotionOf(ShipIndex ship) const
    {
        return m_crews[ship].desired;
    }

private:
    struct Crew {
        std::optional<DesiredMotion> desired;
        ShipIndex calledTarget = noShip;
        bool holdsFire = false;
        bool recallsFighters = false;
    };

    static bool isTickOf(const World& world, UnitIndex unit);
    Signals signalsFor(const World& world, UnitIndex unit) const;
    void tendSquadron(World& world, UnitIndex unit);
    void tryToRam(World& world, ShipIndex index);
    void resolveShip(World& world, ShipIndex index, const Orders& orders);

    std::vector<CombatPilot> m_pilots; ///< By UnitIndex.
    std::vector<Crew> m_crews;
    HostileHelms m_hostileHelms;
};

} // namespace echelon
