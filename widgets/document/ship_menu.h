#pragma once

#include "core/model/ship_spec.h"

#include <functional>

class QMenu;

namespace echelon {

struct Workspace;

/// Lists the ships that `offers` accepts, each with where it is now, and idle ships first.
void addShipEntries(QMenu& menu, const Workspace& workspace,
                    const std::function<bool(const ShipSpec&)>& offers,
                    const std::function<void(const ShipSpec&)>& pick);

} // namespace echelon
