#pragma once

#include "core/sim/simulation.h"
#include "tests/support/designs.h"

namespace echelon::test {

/// A small battle to try one rule in. At first it holds only an unarmed flagship, at rest at the origin,
/// and no hull takes damage. Set it up, then fly it.
struct Arena {
    Design design = fleetOf(0);
    Scenario scenario{.settings = {.hullDamage = 0}};
    RunOptions options;

    /// A frigate with one gun.
    static ShipSpec armed(double range = 600);

    /// Adds a hostile in a group of its own. Add friendly ships first, so that the index stays good.
    ShipIndex add(Vec2 position, const AttackPlan& plan, const ShipSpec& hull = armed());
    /// One that stays where it is put.
    ShipIndex addPost(Vec2 position, const ShipSpec& hull = {});

    /// Flies until `isDone`, or else for `seconds`. Returns whether it was done.
    bool flyUntil(double seconds, const std::function<bool()>& isDone);
    void fly(double seconds);

    Simulation& run();
    /// Not from a temporary, since even a copy points into the run.
    const World& world() & { return run().world(); }
    const Ship& ship(ShipIndex index) { return world()[index]; }
    const CombatPilot& pilot(UnitIndex unit) { return run().battle()->pilot(unit); }
    double gap(UnitIndex first, UnitIndex second)
    {
        return gapBetween(world().body(first), world().body(second));
    }
    int tick() { return run().step() / world().stepsPerTick(); }

    std::optional<Simulation> simulation;
};

inline bool isNear(double value, double expected, double tolerance)
{
    return std::abs(value - expected) <= tolerance;
}

} // namespace echelon::test
