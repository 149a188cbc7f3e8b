#pragma once

#include "core/model/design.h"
#include "core/model/scenario_limits.h"

namespace echelon {

enum class Severity : std::uint8_t { Error, Warning };

constexpr auto enumKeys(Severity /*tag*/)
{
    return keyList("error", "warning");
}

enum class Rule : std::uint8_t {
    OneFlagship,
    OneSlotPerCell,
    ShipOrClass,
    OncePerWing,
    OneAdmiral,
    AdmiralIsNamed,
    GroupSize,
    GroupHasPrincipal,
    EscortIsNamed,
    WingOrGroup,
    OneGroup,
    // The rest are warnings.
    ShipIsInFleet,
    HasCommander,
    FlagshipAtCentre,
    ScenarioShipExists,
    ScenarioIdIsUnique,
    ScenarioCallsAHostile,
    ScenarioSwitchesAgree,
    ScenarioFigureIsPossible,
};

struct Breach {
    Rule rule = Rule::OneFlagship;
    ShipId ship; ///< Empty if the breach concerns no one ship.
    std::optional<WingIndex> wing;
    std::optional<Cell> cell;
    std::optional<int> group;    ///< Index into the design's escort groups.
    std::optional<int> scenario; ///< Index into the design's scenarios.
    std::optional<int> cue;      ///< Index into that scenario's cues.
    std::optional<ImpossibleFigure> figure;

    bool operator==(const Breach&) const = default;

    Severity severity() const { return rule < Rule::ShipIsInFleet ? Severity::Error : Severity::Warning; }
};

/// Errors first.
std::vector<Breach> checkRules(const Design& design);

bool hasErrors(const std::vector<Breach>& breaches);

} // namespace echelon
