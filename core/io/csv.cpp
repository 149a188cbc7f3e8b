#include "core/io/csv.h"

namespace echelon {

QByteArray csvText(std::string_view text)
{
    QByteArray cell(text.data(), static_cast<qsizetype>(text.size()));
    if (text.find_first_of("=+-@\t\r") == 0)
        cell.prepend('\'');
    // Semicolons too, since spreadsheets in many countries split on them.
    if (text.find_first_of(",;\"\t\r\n") != std::string_view::npos)
        cell = '"' + cell.replace('"', "\"\"") + '"';
    return cell;
}

QByteArray csvNumber(double number, int decimals)
{
    return QByteArray::number(number, 'f', decimals);
}

} // namespace echelon
