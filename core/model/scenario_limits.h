#pragma once

#include "core/model/scenario.h"

// A scenario may hold any figure, so that a faulty one opens and can be mended. A run uses the nearest
// that is possible.
namespace echelon {

/// Of all the hostiles and bases of a scenario. No more than this take off on either side.
constexpr int maxFighters = 4000;

constexpr Limits runSecondsLimits{0, maxRunSeconds};
constexpr Limits coordinateLimits{-1'000'000, 1'000'000};
constexpr Limits facingLimits{-360, 360};
constexpr Limits routeSpeedLimits{0, 10'000};
constexpr Limits hostileSpacingLimits{50, maxSpacing};
constexpr Limits skillLimits{0, 1000};
constexpr Limits tickSecondsLimits{0.05, 2};
constexpr Limits unitLengthLimits{0.1, 20};
constexpr Limits zoneRadiusLimits{500, 1'000'000};
constexpr Limits hullDamageLimits{0, 100};

struct ImpossibleFigure {
    std::string_view key; ///< As in the file.
    double value = 0;
    Limits limits;
    ShipId ship; ///< Whose it is; for a group's, its leader. Empty for the scenario's own.

    bool operator==(const ImpossibleFigure&) const = default;
};

std::vector<ImpossibleFigure> impossibleFigures(Scenario scenario);
Scenario withinLimits(Scenario scenario);

} // namespace echelon
