#pragma once

#include "core/io/json_writer.h"
#include "core/model/scenario.h"

// The parts of a design file that hold a scenario.
namespace echelon {

class JsonValue;

/// In the order of PlayerAction's alternatives.
enum class CueKind : std::uint8_t { Wing, Toggle, Route, Helm, Target };

constexpr auto enumKeys(CueKind /*tag*/)
{
    return keyList("WING", "TOGGLE", "ROUTE", "HELM", "TARGET");
}

/// Refuses a wrong type or too long a list. It keeps an impossible figure, for checkRules() to report.
Scenario readScenario(const JsonValue& value);
JsonOut scenarioJson(const Scenario& scenario);

/// A scenario's ships are written as the fleet's are. A roster's ships state more of what is usual.
JsonOut shipJson(const ShipSpec& ship, bool isOnRoster = false);

} // namespace echelon
