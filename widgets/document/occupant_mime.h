#pragma once

#include "core/model/design.h"

#include <QString>

class QMimeData;

// A ship or a class on its way from the fleet to a cell or a group.
namespace echelon {

QString occupantMimeType();
/// The caller owns the result.
QMimeData* toMimeData(const Occupant& occupant);
/// Nothing unless it is a class or a ship of this design; a drag can come from another window.
std::optional<Occupant> occupantIn(const QMimeData& data, const Design& design);

} // namespace echelon
