#pragma once

#include "core/io/file_error.h"
#include "core/model/design.h"

#include <span>

// The design file, NAME.formation.json. Whatever reads or writes throws a FileError when it fails.
namespace echelon {

class JsonValue;

constexpr int designFormatVersion = 1;

struct LoadedDesign {
    Design design; ///< Whole, even if it breaks rules.
    std::vector<FileMessage> warnings;
};

LoadedDesign loadDesign(const QString& path);
/// If the old file has comments, it is kept beside the new one. Returns that copy's path, or else nothing.
QString saveDesign(const Design& design, const QString& path);

/// For a design inside another file.
Design readDesign(const JsonValue& value);
ShipSpec readShip(const JsonValue& value);

/// The clipboard holds slots as the file does.
QByteArray slotsToJson(std::span<const Slot> slots);
/// Gives none for anything else, since a clipboard can hold anything.
std::vector<Slot> slotsFromJson(const QByteArray& bytes);

} // namespace echelon
