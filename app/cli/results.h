#pragma once

#include "core/analysis/switch_table.h"

#include <QString>

#include <nlohmann/json_fwd.hpp>

// The results that more than one command prints.
namespace echelon::cli {

/// To two decimals, or null.
nlohmann::ordered_json roundedJson(std::optional<double> number);
nlohmann::ordered_json tableJson(const SwitchTable& table);
QString totalsText(const SwitchTotals& totals);

} // namespace echelon::cli
