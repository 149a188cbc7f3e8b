#pragma once

#include "core/model/ship_spec.h"

#include <map>

namespace echelon {

constexpr double usualReadiness = 0.7;

/// By id: 1 if learned, and 2 or more if elite.
using Skills = std::map<std::string, int, std::less<>>;

struct Captain {
    Officer officer;
    Personality personality = Personality::Steady;
    Skills skills;
};

/// A commander's skills, and the totals beyond which some of them weaken.
struct FleetCommand {
    Skills skills;
    int fighterBays = 0;
    double combatDp = 0;
};

/// What changes a ship's figures besides its fitting.
struct Crew {
    std::optional<Captain> captain;
    double readiness = usualReadiness; ///< From 0 to 1.
    FleetCommand command;
};

} // namespace echelon
