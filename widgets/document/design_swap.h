#pragma once

#include "core/model/design.h"

#include <functional>

namespace echelon {

/// Turns one design into another, and at the next call turns that one back.
using DesignSwap = std::function<void(Design&)>;

/// Holds only the parts of `other` that differ from `present`, so that an undo step costs what it changed.
/// Empty if the two are equal.
DesignSwap swapBetween(const Design& present, const Design& other);

} // namespace echelon
