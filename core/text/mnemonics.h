#pragma once

#include <QString>

namespace echelon {

/// A menu entry's text as it is read: "&File" gives "File", "文件(&F)" gives "文件", and "&&" gives "&".
QString withoutMnemonic(QString text);

} // namespace echelon
