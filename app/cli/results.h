#pragma once

#include "core/analysis/switch_table.h"
#include "core/sim/battle_report.h"

#include <QString>

#include <nlohmann/json_fwd.hpp>

// The results that more than one command prints.
namespace echelon::cli {

/// Enough for a share of the time.
constexpr int reportDecimals = 3;

/// Null for none.
nlohmann::ordered_json roundedJson(std::optional<double> number, int decimals = 2);
nlohmann::ordered_json reportJson(const BattleReport& report);
nlohmann::ordered_json tableJson(const SwitchTable& table);
QString totalsText(const SwitchTotals& totals);

} // namespace echelon::cli
