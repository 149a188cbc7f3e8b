#pragma once

#include "core/pilots/combat_pilot.h"
#include "core/pilots/route_progress.h"

namespace echelon {

/// Puts a hostile group's grid and route ahead of its ships' own pilots.
class HostileHelms {
public:
    /// The scenario must outlive the helms and their copies.
    HostileHelms(const Scenario& scenario, ShipIndex firstHostile);

    DesiredMotion desiredMotionOf(const World& world, ShipIndex index, const CombatPilot& pilot);

private:
    struct Helm {
        const HostileGroup* group = nullptr;
        ShipIndex leader = noShip;
        RouteProgress progress;
    };

    ShipIndex m_firstHostile;
    std::vector<Helm> m_helms;
};

} // namespace echelon
