#pragma once

#include <QString>

namespace echelon {

/// Saving would lose the comments in a file that the player typed. If the file has any, this copies it to
/// NAME.typed.json, or NAME.typed-2.json and so on, and returns that path. It throws a FileError if it
/// cannot.
QString keepTypedCopy(const QString& path);

} // namespace echelon
