#pragma once

#include "core/sim/simulation.h"

namespace echelon::test {

inline Simulation flown(const Design& design, const Scenario& scenario, double seconds,
                        RunOptions options = {})
{
    Simulation simulation(design, scenario, options);
    while (simulation.step() < stepsIn(seconds))
        simulation.advance();
    return simulation;
}

} // namespace echelon::test
