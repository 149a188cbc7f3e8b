#pragma once

#include <QByteArray>

#include <string_view>

namespace echelon {

/// A cell that a spreadsheet reads as this text, and never as a formula.
QByteArray csvText(std::string_view text);

/// With a decimal point in every locale.
QByteArray csvNumber(double number, int decimals);

} // namespace echelon
