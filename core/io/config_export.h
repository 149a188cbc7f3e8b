#pragma once

#include "core/model/design.h"

#include <QStringList>

namespace echelon {

/// Writes the mod's config and LunaLib's spacing under `folder`, laid out as in a game folder, and
/// returns their paths. Throws a FileError, with nothing written, if the design has errors.
QStringList exportConfig(const Design& design, const QString& folder);

} // namespace echelon
