#pragma once

#include "core/control/controller.h"
#include "core/sim/hostile_helms.h"
#include "core/sim/order_of_battle.h"
#include "core/world/gunnery.h"

namespace echelon {

/// Sums over the player's fleet.
struct BattleTally {
    // Sustained damage per second, times seconds.
    double gunsBearing = 0;
    double gunsHeld = 0;
    // Seconds for each slot ship, while any gun on either side has a ship to fire at.
    double inFormation = 0;
    double offStation = 0;
};

/// The part of a run that only a battle has: waves, pilots, weapons and fighters.
class Battle {
public:
    /// The order of battle must outlive the battle and its copies.
    Battle(const OrderOfBattle& order, Random random);

    /// Deploys the second waves that are due, and returns their ships.
    std::vector<ShipIndex> admitSecondWaves(World& world) const;
    /// The player's target, or noShip.
    void callTarget(ShipIndex target) { m_calledTarget = target; }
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
    const GunStatus& gunsOf(ShipIndex ship) const { return m_crews[ship].guns; }
    /// Some ship has had an enemy in range.
    bool isJoined() const { return m_isJoined; }
    const BattleTally& tally() const { return m_tally; }

private:
    struct Crew {
        std::optional<DesiredMotion> desired;
        GunStatus guns;
        ShipIndex calledTarget = noShip;
        bool holdsFire = false;
        bool recallsFighters = false;
    };

    /// Units take turns, so that each step has its share of the work. Every unit has one in step 0.
    static void forEachInTurn(const World& world, int interval, UnitIndex end, auto visit);

    Signals signalsFor(const World& world, UnitIndex unit) const;
    void takeStock(const World& world, const Controller& controller);
    void thinkForShip(World& world, ShipIndex index, bool isPlayer);
    void thinkForSquadron(World& world, UnitIndex unit);
    void tryToRam(World& world, ShipIndex index);
    void fight(World& world, UnitIndex unit, std::span<const Orders> orders);
    void move(World& world, ShipIndex index, const Orders& orders);

    std::vector<CombatPilot> m_pilots; ///< By UnitIndex.
    std::vector<Crew> m_crews;
    HostileHelms m_hostileHelms;
    Gunnery m_gunnery;
    int m_tickSteps;
    int m_gunnerySteps;
    ShipIndex m_calledTarget = noShip;
    ShipIndex m_commander = noShip;
    std::optional<DesiredMotion> m_wingCourse;
    std::array<double, 2> m_sidePace{}; ///< By Side.
    bool m_isJoined = false;
    std::optional<int> m_firstShotStep;
    BattleTally m_tally;
};

} // namespace echelon
