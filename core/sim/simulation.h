#pragma once

#include "core/sim/battle.h"
#include "core/sim/pilots.h"
#include "core/sim/run_log.h"

#include <functional>

namespace echelon {

struct RunOptions {
    RuleSet rules = RuleSet::Released;
    std::uint64_t seed = 1;
    /// If not 0, slot ships start at random within their slack, as they lie after flying for a while.
    std::uint64_t scatterSeed = 0;
    /// If false, the fleet has no wings and no escorts, and starts in ranks as an enemy does.
    bool hasFormation = true;

    bool operator==(const RunOptions&) const = default;
};

/// A run at one moment. It is a pure function of design, scenario and options, and a copy can be
/// flown on independently.
class Simulation {
public:
    Simulation(const Design& design, const Scenario& scenario, RunOptions options);

    /// Flies one step, and adds what happened to `log`, if there is one.
    void advance(RunLog* log = nullptr);

    /// Changes what the player will do. Cues before the present step must stay as they were.
    void recue(std::shared_ptr<const std::vector<Cue>> cues) { m_cues = std::move(cues); }

    int step() const { return m_world.step; }
    /// Holds only the ships that are deployed.
    const Design& design() const { return m_setup->design; }
    const World& world() const { return m_world; }
    const Controller& controller() const { return m_controller; }
    const Pilots& pilots() const { return m_pilots; }
    const Contacts& contacts() const { return m_contacts; }
    /// Null if the scenario is no battle.
    const Battle* battle() const { return m_battle ? &*m_battle : nullptr; }
    /// The ship whose target the player calls: the flagship, or else the commander. May be noShip.
    ShipIndex playerShip() const;
    /// Those of the step just flown.
    const Orders& orders(ShipIndex ship) const { return m_orders[ship]; }

private:
    Keys performCues();
    bool leaderEndsFormation() const;
    void callTarget(CallTarget call);
    void admitSecondWaves();
    void awaitSlotShips();
    void noteSwitch(RunLog* log);
    void noteProgress(RunLog* log);

    std::shared_ptr<const OrderOfBattle> m_setup;
    std::shared_ptr<const std::vector<Cue>> m_cues;
    std::size_t m_nextCue = 0;
    World m_world;
    Controller m_controller;
    Pilots m_pilots;
    std::optional<Battle> m_battle;
    Contacts m_contacts;
    std::vector<Orders> m_orders;
    /// Indices of the slot ships yet to reach their stations, while a switch is forming.
    std::optional<std::vector<std::size_t>> m_stragglers;
};

inline int stepsToFly(const Scenario& scenario)
{
    return stepsIn(std::clamp(scenario.seconds, 0.0, maxRunSeconds));
}

/// It sees the start, and the end of every step.
using RunObserver = std::function<void(const Simulation&)>;

RunLog flyOn(Simulation& simulation, int lastStep, const RunObserver& observe = {});
/// Flies the whole scenario.
RunLog simulate(const Design& design, const Scenario& scenario, RunOptions options,
                const RunObserver& observe = {});

} // namespace echelon
